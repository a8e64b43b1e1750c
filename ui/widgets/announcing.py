"""Tells screen readers where a cube has come to rest."""

from PySide6 import QtGui  # its classes are built when first named, and the first screen needs none of these
from PySide6.QtWidgets import QWidget


def announce(widget: QWidget, text: str) -> None:
    """Speak the text if it is news, and keep it as the widget's description."""
    if text != widget.accessibleDescription():
        widget.setAccessibleDescription(text)
        if widget.isVisible() and QtGui.QAccessible.isActive():
            QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(widget, text))
