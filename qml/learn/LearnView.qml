import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

ColumnLayout {
    id: view

    readonly property string upperPane: Learn.settings.showCounting ? "CountingPanel.qml" : Learn.settings.showLessonMap ? "../map/MapPanel.qml" : Learn.settings.showCode ? "CodePanel.qml" : ""
    readonly property bool showsStack: Learn.settings.showStack && !Learn.settings.showCounting

    spacing: Theme.px(12)

    RowLayout {
        spacing: view.spacing

        LessonCard {
            Layout.fillWidth: true
            Layout.fillHeight: true
        }

        Item {
            id: side
            Layout.preferredWidth: Math.round(Math.min(Theme.windowSize.width * 0.58, Math.max(Theme.windowSize.width * 0.36, 420 * Theme.stage)))
            Layout.fillHeight: true
            visible: view.upperPane !== "" || view.showsStack

            Loader {
                id: upper
                width: side.width
                height: !view.showsStack ? side.height : Math.round(Math.min(side.height * (Learn.settings.showLessonMap ? 0.56 : Learn.lesson.algorithm === 1 ? 0.66 : 0.6), implicitHeight > 0 ? implicitHeight : side.height))
                visible: view.upperPane !== ""
                source: view.upperPane
            }

            Loader {
                y: upper.visible ? upper.height + view.spacing : 0
                width: side.width
                height: side.height - y
                active: view.showsStack
                visible: active
                source: Learn.lesson.looping ? "VariablesPanel.qml" : "StackPanel.qml"
            }
        }
    }

    TimelineCard {
        Layout.fillWidth: true
    }

    LessonControls {
        Layout.fillWidth: true
    }
}
