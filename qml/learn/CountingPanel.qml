pragma ComponentBehavior: Bound
import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

Panel {
    id: panel

    readonly property int textSize: Math.max(11, Math.min((counts.hasChart ? 14.5 : 17) * Theme.stage, width / 26))
    readonly property CountingModel counts: CountingModel {
        lesson: Learn.lesson
    }

    title: qsTr("Counting")
    note: qsTr("%n disk(s)", "", Learn.lesson.disks)

    Scroller {
        anchors.fill: parent
        anchors.leftMargin: Theme.px(6)
        spacing: Theme.px(5)
        Accessible.name: panel.title

        Repeater {
            model: panel.counts

            Label {
                required property int index
                required property string words
                required property bool heading
                required property bool formulas
                required property bool aside

                width: parent?.width ?? 0
                topPadding: heading && index > 0 ? Theme.gap : 0
                text: words
                color: heading ? Theme.accent : aside ? Theme.muted : Theme.ink
                strong: heading
                code: formulas
                font.pixelSize: panel.textSize
                wrapMode: Text.Wrap
            }
        }

        Item {
            width: parent.width
            height: Math.round(66 * Theme.stage)
            visible: panel.counts.hasChart
            Accessible.role: Accessible.Chart
            Accessible.name: qsTr("Legal and visited positions, from 0 to %n disk(s)", "", Learn.lesson.disks)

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
                        y: curve.index === 0 ? 0 : Math.min(curve.height - height, Math.max(height, (1 - Math.pow(2 / 3, Learn.lesson.disks)) * curve.height - height / 2))
                        text: curve.index === 0 ? qsTr("legal") : qsTr("visited")
                        color: curve.ink
                        font.pixelSize: Math.round(13 * Theme.stage)
                    }
                }
            }
        }
    }
}
