"""Reruns a failing Python program to locate the error.

Python has no sanitizers, and two common mistakes (negative indexes and shared rows) raise no
exception, so this script adds checks for them to the program's syntax tree. If the program hangs,
the script samples its stack instead. `diagnostics.rs` parses the output.
"""

import ast
import os
import sys
import threading
import time


def report(what, frame):
    print("lianliankan:", what, file=sys.stderr)
    while frame:
        print("  at %s:%d" % (frame.f_code.co_filename, frame.f_lineno or 0), file=sys.stderr)
        frame = frame.f_back


def stop(what):
    report(what, sys._getframe())
    sys.stdout.flush()
    os._exit(1)


class CheckedList:
    def __init__(self, items):
        self.items = items

    def check(self, index):
        if isinstance(index, int) and index < 0:
            stop("negative index")
        return index

    def __getitem__(self, index):
        return self.items[self.check(index)]

    def __setitem__(self, index, value):
        self.items[self.check(index)] = value


def checked_index(items):
    return CheckedList(items) if isinstance(items, (list, str)) else items


def checked_product(rows):
    if isinstance(rows, list) and len(rows) > 1 and isinstance(rows[0], list):
        stop("shared rows")
    return rows


class AddChecks(ast.NodeTransformer):
    def visit_Subscript(self, node):
        self.generic_visit(node)
        # Python 3.8 wraps the index in an extra node.
        index = node.slice.value if type(node.slice).__name__ == "Index" else node.slice
        # An explicit a[-1] or a[-n] is an intentional index from the end.
        if not isinstance(index, ast.UnaryOp) and not isinstance(node.ctx, ast.Del):
            node.value = self.call("_checked_index", node.value)
        return node

    def visit_BinOp(self, node):
        self.generic_visit(node)
        repeats_a_list = isinstance(node.op, ast.Mult) and isinstance(node.left, ast.List)
        return self.call("_checked_product", node) if repeats_a_list else node

    def call(self, name, node):
        return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), [node], []), node)


def sample_the_stack():
    time.sleep(0.3)
    for _ in range(20):
        time.sleep(0.01)
        report("stopped", sys._current_frames()[threading.main_thread().ident])
    os._exit(1)


del sys.argv[0]
sys.path[0] = os.getcwd()
tree = ast.parse(open(sys.argv[0], "rb").read())
if "STOP_SOON" in os.environ:
    sys.stdout = open(os.devnull, "w")
    threading.Thread(target=sample_the_stack, daemon=True).start()
else:
    tree = ast.fix_missing_locations(AddChecks().visit(tree))
names = {"_checked_index": checked_index, "_checked_product": checked_product}
exec(compile(tree, sys.argv[0], "exec"), dict(names, __name__="__main__", __file__=sys.argv[0]))
