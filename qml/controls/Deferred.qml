import QtQuick
import QtQuick.Layouts
import Hanoi.State

// A row of the window that is made just after the first frame, so that the board shows sooner.
// Give it a minimum height, and nothing moves when it arrives.
Loader {
    Layout.fillWidth: true
    active: Shell.started
}
