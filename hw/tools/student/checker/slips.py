"""Finds the slips that a statement shows by its code alone, whatever its values were."""

import ast
from collections.abc import Iterator

from hw.tools.student.checker.tracer import getHead
from hw.tools.student.progress import findFunctions

IN_PLACE = ("append", "extend", "insert", "remove", "reverse", "sort", "shuffle")


def describeSlip(node: ast.AST, functions: dict[str, ast.FunctionDef]) -> str:
    match node:
        case ast.BoolOp(values=[ast.Compare(), *_, ast.Constant(value)]):
            return f"{value!r} by itself always counts as {bool(value)}."
        case ast.Compare(ops=[ast.Is() | ast.IsNot()], comparators=[ast.List() | ast.Tuple()]):
            return "`is` asks for the very same list. Compare with ==."
        case ast.BinOp(op=ast.BitXor(), right=ast.Constant()):
            return "^ doesn't raise to a power. Write ** for that."
        case ast.Assign(value=ast.UnaryOp(ast.UAdd())):
            return "=+ sets it. To add to it, write +=."
        case ast.Assign(value=ast.Tuple([_])):
            return "the comma at the end makes a tuple."
        case ast.Assign(value=ast.Call(ast.Attribute(attr=name))) if name in IN_PLACE:
            return f"{name} changes its list, and gives None."
        case ast.keyword(str(keyword), ast.Call(ast.Name(name))) if keyword.endswith("Fn"):
            return f"run() needs the function itself: {keyword}={name}, with no ()."
        case ast.Call(ast.Name(name), arguments) if name in functions:
            given = list(map(ast.unparse, arguments))
            wanted = [each.arg for each in functions[name].args.args]
            if given != wanted and sorted(given) == sorted(wanted):
                return f"the order differs from that of def {name}({', '.join(wanted)})."
    return ""


def noteSlips(statement: ast.stmt, tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(getHead(statement)):
        if words := describeSlip(node, findFunctions(tree)):
            yield f"On line {getattr(node, 'lineno', statement.lineno)}, {words}"
    for block in ast.walk(tree) if isinstance(statement, ast.Return) else []:
        if isinstance(block, ast.FunctionDef) and statement in block.body[:-1]:
            yield f"Line {statement.lineno} always returns, so the lines under it never run."
        if isinstance(block, ast.For | ast.While) and statement in block.body:
            if ast.Continue not in map(type, ast.walk(block)):
                yield f"Line {statement.lineno} is inside the loop, so the loop stops in round 1."
