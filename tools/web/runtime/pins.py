"""The exact versions that the runtime is made from, each with the SHA-256 of its archive."""

# These belong together: Pyodide 0.29 is CPython 3.13, built by Emscripten 4.0.9.
TOOLCHAIN = ["emscripten=4.0.9", "python=3.13.16", "clang=21.1.8", "pip"]
PYTHON = "3.13"
PYODIDE = ("0.29.5", "6749b10ee515a1458ecea36d860c8ce2a48366e85b3f92d749ad1840e4aff181")
PYGAME = ("2.5.8", "3c8e69088ead310037972c391306ea58e74d7296b35d1890067749235fd554ba")

# Upstream tarballs, as Debian keeps them. Debian 12's SDL is older than this Emscripten expects.
DEBIAN_SUITE = "trixie"
DEBIAN = {
    "libsdl2": ("2.32.4", "d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277"),
    "libsdl2-image": ("2.8.8", "3d807efed04b0b567f2a2dec4f899e90d1527be30f1450ad26215f2cd9956759"),
    "libsdl2-mixer": ("2.8.1", "8029c1a0484eda9cabb517ed715989dbcb66c896a2f07e300a196ba81f888fa4"),
    "libsdl2-ttf": ("2.24.0", "13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8"),
    "freetype": ("2.13.3", "686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de"),
}

SOURCES = (PYODIDE, PYGAME, DEBIAN)
