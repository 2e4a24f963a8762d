"""Leaves out the Qt plugins that Tertius never uses, before their libraries are collected."""

from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

UNUSED = (
    "egldeviceintegrations", "generic", "wayland-graphics", "xcbglintegrations",
    "eglfs", "linuxfb", "minimal", "vkkhrdisplay", "vnc", "direct2d", "gtk3", "virtualkeyboard",
    "qgif", "qjpeg", "qpdf", "qtga", "qtiff", "qwbmp", "qwebp",
)  # fmt: skip

hiddenimports, plugins, datas = add_qt6_dependencies(__file__)
binaries = [
    (file, folder)
    for file, folder in plugins
    if not any(word in f"{Path(folder).name}/{Path(file).name}" for word in UNUSED)
]
