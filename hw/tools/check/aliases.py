"""Tells a name for a type, such as `Card = tuple[int, str]`, from a global."""

import ast

from hw.tools.check.scopes import Scope

BUILT_IN = "list tuple dict set frozenset int float complex str bytes bool"
BUILT_IN += " object type range"
# Other types are recognized by their capital letter. These may come from a star import.
OF_TYPING = "List Tuple Dict Set Optional Union Callable Sequence Any Literal"
IN_LOWER_CASE = "date datetime time timedelta deque defaultdict"


def isTypeName(name: str) -> bool:
    isCamel = name[0].isupper() and not name.isupper()
    return isCamel or name in IN_LOWER_CASE.split()


def isType(node: ast.expr, types: set[str], module: Scope) -> bool:
    """Whether an expression is made only of known types, such as `list[Card] | None`."""
    parts = [node]
    for part in parts:
        match part:
            case ast.BinOp(left, ast.BitOr(), right):
                parts += [left, right]
            case ast.Subscript(whole):
                parts.append(whole)
            case ast.Constant(None) if part is not node:
                pass
            case ast.Name(name) if name in types:
                pass
            case ast.Attribute(home, name) if isTypeName(name):
                while isinstance(home, ast.Attribute):
                    home = home.value
                roots = [name.split(".")[0] for name in module.imports]
                if getattr(home, "id", None) not in roots:
                    return False
            case _:
                return False
    return True


def getAliasName(node: ast.AST, types: set[str], module: Scope) -> str | None:
    """Return the name that a statement gives to a type, or None if it isn't an alias."""
    match node:
        case ast.AnnAssign(ast.Name(name), annotation):
            isMarked = ast.unparse(annotation).endswith("TypeAlias")
            return name if isMarked else None
        case ast.Assign([ast.Name(name)], value) if name[0].isupper():
            return name if isType(value, types, module) else None
    isStatement = type(node).__name__ == "TypeAlias"  # `type Card = ...`
    return vars(node)["name"].id if isStatement else None


def findAliases(module: Scope) -> list[ast.AST]:
    """List the statements that name a type. Each may use those above it."""
    types = {*BUILT_IN.split(), *OF_TYPING.split()}
    types |= {name for name, real in module.imports.items() if isTypeName(real)}
    aliases = []
    for node in sorted(module.nodes, key=lambda n: getattr(n, "lineno", 0)):
        if isinstance(node, ast.ClassDef):
            types.add(node.name)
        elif name := getAliasName(node, types, module):
            types.add(name)
            aliases.append(node)
    return aliases
