import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// The board above its timeline, up to two panes beside them, and the controls below.
Item {
    id: view

    readonly property bool program: Learn.lesson.showsProgram
    readonly property bool proving: Learn.guide.proof.length > 0

    // The counting would give its own proof away.
    readonly property string upperPane: program ? "../program/ProgramPanel.qml"
                                      : Learn.panes.counting ? (proving ? "" : "CountingPanel.qml")
                                      : Learn.panes.map ? "../map/MapPanel.qml"
                                      : Learn.panes.code ? "CodePanel.qml" : ""

    // A program that has not run has no steps, and its editor gets all the room.
    readonly property string lowerPane: Learn.panes.stack && Learn.lesson.hasSteps ? (Learn.lesson.looping ? "VariablesPanel.qml" : "StackPanel.qml")
                                      : proving ? "ProofPanel.qml" : ""

    readonly property int spacing: Theme.px(10)
    readonly property real mainWidth: side.visible ? side.x - spacing : width

    // A lower pane alone leaves the tree the whole width, and more height.
    readonly property bool largeTree: Learn.panes.tree && upperPane === ""

    LessonCard {
        width: view.mainWidth
        height: timeline.y - view.spacing
    }

    TimelineCard {
        id: timeline
        y: controls.y - view.spacing - height
        width: view.largeTree ? view.width : view.mainWidth
        treeHeight: Math.round(Theme.windowSize.height * (view.largeTree ? 0.3 : 0.265))
    }

    Item {
        id: side

        // The lower pane gets the room that it needs, up to about half, or a third under a long listing.
        readonly property bool longListing: view.program || (view.upperPane === "CodePanel.qml" && Learn.code.lines.length > 12)
        readonly property real upperRoom: height - view.spacing - (longListing ? Math.min(lower.implicitHeight / Math.max(Theme.enlargement, 1), height * 0.36) : Math.min(lower.implicitHeight, height * 0.48))

        // Code can grow only if its pane does, so the panes get half of any enlargement. A long listing lacks height instead.
        readonly property real growth: longListing ? 1 : Math.sqrt(Math.max(Theme.enlargement, 1))
        readonly property real largestShare: !view.program ? 0.43 * growth : Shell.presenting ? 0.52 : 0.47

        x: view.width - width
        width: Math.round(Math.min(view.width * largestShare, Math.max(view.width * 0.36, (view.program ? 640 : Learn.guide.active ? 480 : 440) * Theme.stage)))
        height: (view.largeTree ? timeline.y : controls.y) - view.spacing
        visible: upper.active || lower.active

        Loader {
            id: upper
            width: side.width
            height: !lower.active ? side.height : Math.round(Math.min(side.upperRoom, view.upperPane === "CodePanel.qml" ? implicitHeight : side.height))
            active: view.upperPane !== ""
            source: view.upperPane
        }

        Loader {
            id: lower
            y: upper.active ? upper.height + view.spacing : 0
            width: side.width
            height: side.height - y
            active: view.lowerPane !== ""
            source: view.lowerPane
        }
    }

    LessonControls {
        id: controls
        y: view.height - height
        width: view.width
    }
}
