import QtQuick
import Hanoi

// The text of a control, which screen readers already have as the control's name.
Label {
    Accessible.ignored: true
}
