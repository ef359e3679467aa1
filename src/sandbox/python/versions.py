"""What differs between versions of Python. Only a real Python can be older than 3.12, so only it has settrace.py."""

import dis
import sys

if sys.version_info >= (3, 12):
    from sys import _getframe, monitoring
else:
    from . import settrace as monitoring
    from .settrace import _getframe


def is_in_try(frame):
    code, offset = dis.Bytecode(frame.f_code), frame.f_lasti
    if sys.version_info < (3, 11):
        return any(each.opname == "SETUP_FINALLY" and each.offset < offset < each.argval for each in code)
    return any(each.start <= offset < each.end for each in code.exception_entries)
