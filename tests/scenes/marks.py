import sys
from ctypes.util import find_library

import pytest

makes_a_pdf = pytest.mark.skipif(
    sys.platform == "win32" and not find_library("bcryptprimitives"),
    reason="Typst needs bcryptprimitives.dll, which Windows has and Wine 8.0 lacks",
)
