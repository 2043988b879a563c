pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

// Everything in the home view but the journey.
FocusScope {
    id: menu

    readonly property var today: Journey.home.today

    function enter(): void {
        resume.forceActiveFocus();
    }

    function step(offset: int): void {
        const cards = Array.from(column.children);
        cards[cards.findIndex(card => card.activeFocus) + offset]?.forceActiveFocus(Qt.TabFocusReason);
    }

    Keys.onUpPressed: step(-1)
    Keys.onDownPressed: step(1)

    ColumnLayout {
        id: column
        anchors.fill: parent
        spacing: Theme.px(menu.height < Theme.px(520) ? 10 : 14)

        ContinueCard {
            id: resume
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 210
            focus: true
        }

        HomeCard {
            readonly property bool solved: menu.today.stars > 0

            text: qsTr("Daily puzzle")
            hue: Theme.diskColor(1)
            about: solved ? qsTr("%1, solved").arg(menu.today.weekday)
                : menu.today.moves !== "" ? qsTr("%1, at move %2").arg(menu.today.weekday).arg(menu.today.moves)
                : qsTr("New for %1").arg(menu.today.weekday)
            Accessible.description: solved ? Array.of(about, qsTr("%n star(s) of 3", "", menu.today.stars)).join(". ") : about
            onClicked: Journey.openToday()

            extra: WeekStrip {
                week: menu.today.week
            }

            picture: PuzzlePicture {
                anchors.fill: parent
                board: menu.today.board
            }
        }

        HomeCard {
            text: qsTr("Best move")
            hue: Theme.diskColor(3)
            about: qsTr("Ten quick positions")
            onClicked: Drill.open()

            picture: PuzzlePicture {
                anchors.fill: parent
                board: ({"start": "ACC", "goalRod": -1, "rods": 3, "rules": "classic"})

                Caption {
                    anchors.horizontalCenter: parent.horizontalCenter
                    anchors.horizontalCenterOffset: -Math.round(parent.width / 6)
                    y: -Math.round(height / 8)
                    text: "?"
                    color: Theme.accent
                    strong: true
                    font.pixelSize: Math.max(1, Math.round(parent.height * 0.55))
                }
            }
        }

        HomeCard {
            text: qsTr("Free play")
            hue: Theme.diskColor(5)
            about: qsTr("Any disks, rods and rules")
            onClicked: Journey.openFreePlay()

            picture: PuzzlePicture {
                anchors.fill: parent
                board: ({"start": "AAAAA", "goalRod": -1, "rods": 4, "rules": "classic"})
            }
        }

        HomeCard {
            text: qsTr("Learn")
            hue: Theme.diskColor(6)
            about: qsTr("How the recursion works")
            onClicked: Learn.lesson.bringForward()

            picture: Caption {
                anchors.centerIn: parent
                text: "2ⁿ − 1"
                color: Theme.accent
                strong: true
                font.pixelSize: Math.max(1, Math.round(parent.width * 0.27))
            }
        }
    }
}
