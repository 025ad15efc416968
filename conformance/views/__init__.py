"""What the report, `explain` and the scoreboard share: wording, tables, trees and pages."""
