import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// Lays a picture out afresh at a slide's size, beside the window, so that it is sharp and not a scaled screenshot.
Rectangle {
    id: slide

    readonly property string kind: Shell.picture

    x: -2 * width
    width: kind === "map" ? 1920 : 2560
    height: kind === "map" ? 1720 : kind === "tree" ? 960 : 1440
    color: Theme.card

    Loader {
        anchors.fill: parent
        anchors.margins: 80
        sourceComponent: slide.kind === "map" ? map : slide.kind === "tree" ? tree : board
    }

    Component {
        id: board

        BoardPicture {
            board: App.activity.board
            litDisks: App.activity === Learn.lesson ? Learn.narrator.litDisks : board.disks
            tags: App.activity === Learn.lesson ? Learn.narrator.roles : goal.tags

            GoalTags {
                id: goal
                width: 900
            }
        }
    }

    Component {
        id: tree

        CallTree {
            textSize: 30
        }
    }

    Component {
        id: map

        MapPicture {
            zoom: 3

            MapLegend {
                zoom: 2.4
            }
        }
    }

    Component.onCompleted: {
        const names = {"board": qsTr("board"), "tree": qsTr("call-tree"), "map": qsTr("map")};
        Shell.later(() => slide.grabToImage(result => {
            App.documents.exportPicture(names[slide.kind], result);
            Shell.picture = "";
        }));
    }
}
