import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

// An activity's board, filling a card, under its title, its figures and its message.
Card {
    id: card

    required property Activity activity
    property string title: ""
    property string subtitle: ""
    property alias tags: board.tags

    // The file of what goes at the top right, beside the mute button. It is given this card.
    property string status: ""
    property bool wideStatus: false

    // A picture beside the message, such as that of the goal.
    property Component aside: null
    default property alias overlay: board.data

    // Set by the heading, when stars and buttons would leave the message's text only a narrow column.
    property bool crowded: false

    // In a wide card the message fits between the title and the figures, which leaves the board more room.
    readonly property bool oneRow: aside === null && !wideStatus && !crowded && width >= 1100 * Theme.stage
    readonly property int titleHeight: Theme.px(44)

    // The usual messages fit in this, so the board keeps its size from one to the next.
    readonly property int messageHeight: Math.round(Theme.stage * (oneRow || width < 860 * Theme.stage ? 76 : 62))

    data: ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.px(12)
        spacing: Theme.px(4)

        Deferred {
            Layout.minimumHeight: card.messageHeight + (card.oneRow ? 0 : card.titleHeight + Theme.px(4))
            Component.onCompleted: setSource("CardHeading.qml", {"card": card})
        }

        Board {
            id: board
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.leftMargin: Theme.gap
            Layout.rightMargin: Theme.gap
            board: card.activity.board
        }
    }
}
