"""What the report, `explain` and the scoreboard share: tables, trees and pages."""
