pragma ComponentBehavior: Bound
import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

Panel {
    id: panel

    readonly property int n: Learn.lesson.disks
    readonly property CountingModel counts: CountingModel {
        disks: panel.n
    }

    component Paragraph: Label {
        width: parent?.width ?? 0
        font.pixelSize: Math.round(14.5 * Theme.stage)
        wrapMode: Text.Wrap
    }

    component Heading: Paragraph {
        topPadding: Theme.gap
        color: Theme.accent
        strong: true
    }

    title: qsTr("Counting")
    note: Shell.presenting ? "" : qsTr("%n disk(s)", "", n)

    // Present has no header to choose the disks in.
    toolHeight: Shell.presenting ? Theme.controlHeight : Theme.px(30)
    tools: DiskStepper {
        visible: Shell.presenting
        disks: panel.n
        onChosen: disks => App.startTower(disks)
    }

    Scroller {
        anchors.fill: parent
        anchors.leftMargin: Theme.px(6)
        spacing: Theme.px(4)
        Accessible.name: panel.title

        Heading {
            topPadding: 0
            text: qsTr("T(n) = 2·T(n − 1) + 1 moves, and T(0) = 0")
        }

        Paragraph {
            text: Array.from(panel.counts.unfolding).join("\n")
            code: true
        }

        Paragraph {
            text: qsTr("No solution is shorter: the largest disk can't move until all the others are on the third rod, and then they all have to come back on top of it.")
            color: Theme.muted
        }

        Heading {
            text: qsTr("Positions")
        }

        Paragraph {
            text: qsTr("Legal, with any disk on any rod: %1 = %2").arg(panel.counts.powerText(3)).arg(panel.counts.legal)
        }

        Paragraph {
            text: qsTr("Visited by the classic solution: %1 = %2").arg(panel.counts.powerText(2)).arg(panel.counts.visited)
        }

        Paragraph {
            text: qsTr("Never reached: %1 − %2 = %3").arg(panel.counts.powerText(3)).arg(panel.counts.powerText(2)).arg(panel.counts.unreached)
        }

        Item {
            width: parent.width
            height: Math.round(66 * Theme.stage)
            Accessible.role: Accessible.Chart
            Accessible.name: qsTr("Legal and visited positions, from 0 to %n disk(s)", "", panel.n)

            Repeater {
                model: 2

                Sketch {
                    id: curve

                    required property int index
                    readonly property color ink: index === 0 ? Theme.warning : Theme.accent

                    width: parent.width - 60 * Theme.stage
                    height: parent.height
                    figure: index === 0 ? panel.counts.legalCurve : panel.counts.visitedCurve
                    margin: Theme.gap
                    color: ink
                    dotColor: ink
                    dashed: index === 1
                    lineWidth: 2.2 * Theme.stage

                    Caption {
                        x: curve.width
                        y: curve.index === 0 ? 0 : Math.min(curve.height - height, Math.max(height, (1 - Math.pow(2 / 3, panel.n)) * curve.height - height / 2))
                        text: curve.index === 0 ? qsTr("legal") : qsTr("visited")
                        color: curve.ink
                        font.pixelSize: Math.round(13 * Theme.stage)
                    }
                }
            }
        }

        Heading {
            text: qsTr("Time at one move a second")
        }

        Paragraph {
            text: qsTr("%n disk(s): %1", "", panel.n).arg(panel.counts.timeFor(panel.n))
        }

        Paragraph {
            visible: panel.n < 64
            text: qsTr("The legend's 64 disks: %1").arg(panel.counts.timeFor(64))
            color: Theme.muted
        }

        Heading {
            text: qsTr("How often each disk moves")
        }

        Paragraph {
            text: Array.from(panel.counts.movesOfDisks, (count, index) => qsTr("Disk %1: %2").arg(index + 1).arg(count)).join(panel.n > 8 ? "\n" : "  ·  ")
        }
    }
}
