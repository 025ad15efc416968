"""The small changes that can be made to a source file."""

import ast
from collections import Counter
from copy import copy
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

OPERATORS = {
    ast.Lt: [ast.LtE, ast.GtE],
    ast.LtE: [ast.Lt, ast.Gt],
    ast.Gt: [ast.GtE, ast.LtE],
    ast.GtE: [ast.Gt, ast.Lt],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div],
    ast.Div: [ast.Mult],
    ast.FloorDiv: [ast.Mult],
    ast.Mod: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.LShift: [ast.RShift],
    ast.RShift: [ast.LShift],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
PAIRS = {"min": "max", "minimum": "maximum", "fmin": "fmax", "argmin": "argmax", "any": "all"}
PAIRS |= {"nanargmin": "nanargmax", "floor": "ceil"}
OPPOSITES = PAIRS | {second: first for first, second in PAIRS.items()}
ALWAYS_HOLDS = "always holds"


@dataclass(frozen=True)
class Mutant:
    path: str  # from the repository's root
    name: str  # its scope and the change, without line numbers
    lines: range  # one of which runs whenever the change does
    function: tuple[int, str] | None  # first line and name; None if the change acts on import
    route: tuple  # the fields and indices that lead to the node
    replacement: ast.AST

    @property
    def key(self):
        return self.path, self.name

    def __str__(self):
        return f"{self.path} {self.name}"

    def code(self):
        """The whole module, compiled with the change."""
        tree = parent = ast.parse((ROOT / self.path).read_bytes())
        *way, last = self.route
        for step in way:
            parent = parent[step] if isinstance(step, int) else getattr(parent, step)
        holder = parent if isinstance(last, int) else vars(parent)
        holder[last] = ast.fix_missing_locations(self.replacement)
        return compile(tree, str(ROOT / self.path), "exec")


def mutants(path):
    seen, tree = Counter(), ast.parse((ROOT / path).read_bytes())
    called_on_import = set(calls_outside_functions(tree))

    def visit(node, route, scope, function, line_holder, parent):
        if isinstance(node, ast.Assert | ast.JoinedStr) or is_guard(node):
            return
        if isinstance(node, ast.stmt) or hasattr(line_holder, "body"):
            line_holder = node if hasattr(node, "lineno") else line_holder
        for new in changes(node, parent, scope[-1] if function else None):
            name = f"{'.'.join(each.name for each in scope) or 'module'}: "
            name += description(node, new, parent)
            seen[name] += 1
            name += f" ({seen[name]})" if seen[name] > 1 else ""
            lines = range(line_holder.lineno, line_holder.end_lineno + 1)
            patched = None if scope and scope[-1].name in called_on_import else function
            yield Mutant(path, name, lines, patched, route, ast.copy_location(copy(new), node))
        if isinstance(node, ast.Raise):  # what is left is the message
            return
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            scope = (*scope, node)
        for field, value in ast.iter_fields(node):
            if field in ("annotation", "returns", "bases"):
                continue
            inside = function
            if isinstance(node, ast.FunctionDef) and field == "body" and not function:
                inside = (min(each.lineno for each in [node, *node.decorator_list]), node.name)
            for index, child in enumerate(value) if isinstance(value, list) else [(None, value)]:
                if isinstance(child, ast.AST):
                    steps = (field,) if index is None else (field, index)
                    named = node if hasattr(node, "lineno") else parent
                    yield from visit(child, route + steps, scope, inside, line_holder, named)

    return list(visit(tree, (), (), None, None, None))


def calls_outside_functions(node):
    if isinstance(node, ast.Call):
        yield ast.unparse(node.func)
    if not isinstance(node, ast.FunctionDef):
        for child in ast.iter_child_nodes(node):
            yield from calls_outside_functions(child)


def changes(node, parent, function):
    match node:
        case ast.Compare():
            for index, operator in enumerate(node.ops):
                for other in OPERATORS[type(operator)]:
                    yield but(node, ops=[*node.ops[:index], other(), *node.ops[index + 1 :]])
        case ast.BinOp() | ast.BoolOp() | ast.AugAssign():
            yield from (but(node, op=other()) for other in OPERATORS.get(type(node.op), ()))
        case ast.UnaryOp():
            yield node.operand
        case ast.Constant(value=bool()):
            yield ast.Constant(not node.value)
        case ast.Constant(value=int() | float()):
            yield ast.Constant(node.value * 2 if node.value % 1 else node.value + 1)
        case ast.Name(id=name) if name in OPPOSITES:
            yield but(node, id=OPPOSITES[name])
        case ast.Attribute(attr=name) if name in OPPOSITES:
            yield but(node, attr=OPPOSITES[name])
        case ast.Call(func=ast.Attribute(attr="check")) if is_check(node):
            yield but(node, args=[node.args[0], ast.Constant(True), *node.args[2:]])
        case ast.Call() if is_check(node):
            yield but(node, func=but(node.func, attr="credit"), args=node.args[:1], keywords=[])
    if function and is_removable(node, parent, function):
        yield ast.If(ast.Constant(False), [node], [])  # `pass` could change the function's closure


def is_guard(node):
    """An option of `dataclass` or `zip` that only catches a programmer's slip."""
    return isinstance(node, ast.keyword) and node.arg in ("frozen", "slots", "eq", "strict")


def is_check(node):
    calls = ("ledger.fail", "ledger.check", "ledger.number")
    return isinstance(node, ast.Call) and ast.unparse(node.func).endswith(calls)


def is_removable(node, parent, function):
    """Not where the removal leaves a name unbound, which any run would notice."""
    match node:
        case ast.Expr(value=value):
            return not isinstance(value, ast.Constant) and not is_check(value)
        case ast.Assign(targets=[ast.Name(id=name)]):
            return any(
                each.lineno < node.lineno and name in (vars(each).get("id"), vars(each).get("arg"))
                for each in ast.walk(function)
                if isinstance(each, ast.Name | ast.arg)
            )
        case ast.Assign(targets=targets):
            return any(isinstance(each, ast.Subscript) for each in targets) or (
                isinstance(targets[0], ast.Attribute) and function.name != "__init__"
            )
        case ast.Return():
            return parent is not function
    return isinstance(node, ast.AugAssign | ast.Raise | ast.Continue | ast.Break)


def description(node, new, parent):
    if is_check(node):
        return f"{shown(node)} => {ALWAYS_HOLDS}"
    if isinstance(new, ast.If):
        return f"{shown(node)} => pass"
    if isinstance(node, ast.Constant | ast.Name | ast.Attribute):
        return f"{shown(node)} => {shown(new)} in {shown(parent)}"
    return f"{shown(node)} => {shown(new)}"


def shown(node):
    text = ast.unparse(node).partition("\n")[0]
    return text if len(text) <= 60 else f"{text[:57]}..."


def but(node, **fields):
    new = copy(node)
    vars(new).update(fields)
    return new
