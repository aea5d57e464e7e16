"""Which code belongs to which function, and which functions call which.

Nothing here recurses, so no file can be too deep for it.
"""

from __future__ import annotations

import ast
from collections import deque
from dataclasses import dataclass, field

FunctionNode = ast.FunctionDef | ast.AsyncFunctionDef
LATER = {"after", "after_idle", "bind", "bind_all", "tag_bind", "protocol"}


@dataclass(eq=False)
class Scope:
    """A module, class or function, without those that are inside it."""

    node: ast.Module | ast.ClassDef | FunctionNode
    parent: Scope | None = None
    nodes: list[ast.AST] = field(default_factory=list)
    functions: dict[str, Scope] = field(default_factory=dict)
    variables: set[str] = field(default_factory=set)
    imports: dict[str, str] = field(default_factory=dict)  # their real names

    @property
    def name(self) -> str:
        return getattr(self.node, "name", "")


def findScopes(tree: ast.Module) -> list[Scope]:
    """List all the scopes, starting with the module."""
    scopes = [Scope(tree)]
    for scope in scopes:
        waiting = list(ast.iter_child_nodes(scope.node))
        while waiting:
            node = waiting.pop()
            scope.nodes.append(node)
            if isinstance(node, ast.Name):
                if not isinstance(node.ctx, ast.Load):
                    scope.variables.add(node.id)
            elif isinstance(node, FunctionNode | ast.ClassDef):
                scopes.append(Scope(node, scope))
                if isinstance(node, FunctionNode):
                    scope.functions.setdefault(node.name, scopes[-1])
            elif isinstance(node, ast.alias):
                scope.imports[node.asname or node.name] = node.name
            elif not isinstance(node, ast.Constant):
                if isinstance(node, ast.arg):
                    scope.variables.add(node.arg)
                waiting += ast.iter_child_nodes(node)
    return scopes


def findOwner(scope: Scope | None, name: str) -> Scope | None:
    """Return the scope that defines a name, or None for a built-in name."""
    while scope is not None:
        isClass = isinstance(scope.node, ast.ClassDef)
        names = (scope.functions, scope.variables, scope.imports)
        if not isClass and any(name in some for some in names):
            return scope
        scope = scope.parent
    return None


def findCallees(scope: Scope) -> list[Scope]:
    """List the functions in the file that a scope calls."""
    callees = []
    calls = [node for node in scope.nodes if isinstance(node, ast.Call)]
    # A lambda that is handed to Tk is called later, once this function has returned.
    handed = [
        each for call in calls if getattr(call.func, "attr", "") in LATER for each in call.args
    ]
    handed += [each.value for call in calls for each in call.keywords if each.arg == "command"]
    later = {node for each in handed if isinstance(each, ast.Lambda) for node in ast.walk(each)}
    for node in calls:
        if node in later:
            continue
        match node:
            case ast.Call(ast.Name("map" | "filter"), [ast.Name(name), *_]) | ast.Call(
                ast.Name(name)
            ):
                owner = findOwner(scope, name)
            case ast.Call(ast.Attribute(ast.Name("self" | "cls"), name)):
                owner = scope.parent
            case _:
                continue
        if owner is not None and name in owner.functions:
            callees.append(owner.functions[name])
    return callees


def findRecursion(scopes: list[Scope]) -> list[list[Scope]]:
    """List the groups of functions that lead back to themselves, by Kosaraju's algorithm."""
    calls = {scope: findCallees(scope) for scope in scopes}
    callers: dict[Scope, list[Scope]] = {scope: [] for scope in scopes}
    for scope, callees in calls.items():
        for callee in callees:
            callers[callee].append(scope)
    groups = []
    grouped = set()
    for scope in reversed(getFinishingOrder(calls)):
        group = []
        waiting = deque([scope])
        while waiting:
            member = waiting.popleft()
            if member not in grouped:
                grouped.add(member)
                group.append(member)
                waiting += callers[member]
        if len(group) > 1 or (group and scope in calls[scope]):
            groups.append(group)
    return groups


def getFinishingOrder(calls: dict[Scope, list[Scope]]) -> list[Scope]:
    """List the scopes in the order that a depth-first search finishes them."""
    order = []
    started = set()
    waiting = [(scope, False) for scope in calls]
    while waiting:
        scope, isFinished = waiting.pop()
        if isFinished:
            order.append(scope)
        elif scope not in started:
            started.add(scope)
            waiting.append((scope, True))
            waiting += [(callee, False) for callee in calls[scope]]
    return order
