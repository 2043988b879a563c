import QtQuick
import QtQuick.Layouts
import Hanoi.Models
import Hanoi.State

// One page of a handout, as it will be printed.
PagePreview {
    required property string title

    Layout.fillWidth: true
    Layout.fillHeight: true
    edge: Theme.faint
    Accessible.role: Accessible.Graphic
    Accessible.name: title
}
