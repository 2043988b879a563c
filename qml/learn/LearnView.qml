import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

// The board above its timeline, the panes beside them, and the controls below.
ColumnLayout {
    id: view

    readonly property string upperPane: Learn.lesson.showsProgram ? "../program/ProgramPanel.qml"
                                      : Learn.panes.counting ? "CountingPanel.qml"
                                      : Learn.panes.map ? "../map/MapPanel.qml"
                                      : Learn.panes.code ? "CodePanel.qml" : ""

    // A program that has not run has no steps, and its editor gets all the room.
    readonly property bool showsStack: Learn.panes.stack && !(Learn.lesson.atStart && Learn.lesson.atEnd)

    spacing: Theme.px(10)

    RowLayout {
        spacing: view.spacing

        ColumnLayout {
            spacing: view.spacing

            LessonCard {
                Layout.fillWidth: true
                Layout.fillHeight: true
            }

            TimelineCard {
                Layout.fillWidth: true
            }
        }

        Item {
            id: side

            // The stack gets the room that it needs, up to about half. The upper pane takes what it wants of the rest.
            readonly property real upperRoom: height - view.spacing - Math.min(lower.implicitHeight, height * (Learn.lesson.showsProgram ? 0.36 : 0.48))

            Layout.preferredWidth: Math.round(Math.min(view.width * 0.47, Math.max(view.width * (Learn.lesson.showsProgram ? 0.47 : 0.36), 440 * Theme.stage)))
            Layout.fillHeight: true
            visible: view.upperPane !== "" || view.showsStack

            Loader {
                id: upper
                width: side.width
                height: !view.showsStack ? side.height : Math.round(Math.min(side.upperRoom, view.upperPane === "CodePanel.qml" ? implicitHeight : side.height))
                visible: view.upperPane !== ""
                source: view.upperPane
            }

            Loader {
                id: lower
                y: upper.visible ? upper.height + view.spacing : 0
                width: side.width
                height: side.height - y
                active: view.showsStack
                visible: active
                source: Learn.lesson.looping ? "VariablesPanel.qml" : "StackPanel.qml"
            }
        }
    }

    LessonControls {
        Layout.fillWidth: true
    }
}
