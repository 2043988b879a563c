import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.State

// A way out of the home view: a name, a line about it and, on the right, a picture.
HomeButton {
    id: card

    required property string about
    required property color hue
    property alias picture: frame.data

    // Shown under the text, where the card is tall enough.
    property alias extra: extra.data

    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredHeight: 100
    leftPadding: Theme.px(16)
    rightPadding: Theme.px(height > Theme.px(80) ? 10 : 6)
    Accessible.description: about

    Item {
        x: card.leftPadding
        y: -card.lift
        width: card.availableWidth
        height: card.height

        Column {
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width - well.width - Theme.gap
            spacing: Theme.px(2)

            Caption {
                width: parent.width
                text: card.text
                strong: true
                font.pixelSize: Theme.px(18)
                fontSizeMode: Text.HorizontalFit
            }

            Caption {
                width: parent.width
                text: card.about
                color: Theme.muted
                font.pixelSize: Theme.smallSize
                wrapMode: Text.Wrap
                visible: height + Theme.px(36) <= card.height
            }

            Row {
                id: extra
                topPadding: Theme.px(3)
                visible: children.length > 0 && card.height > Theme.px(78)
            }
        }

        Rectangle {
            id: well
            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            width: Math.round(Math.min(card.width * 0.35, height * 1.45))
            height: card.height - 2 * card.rightPadding
            radius: Theme.radius
            color: Theme.washed(card.hue)

            Item {
                id: frame
                anchors.centerIn: parent
                width: Math.round(well.width * 0.84)
                height: Math.round(Math.min(width * 0.62, well.height * 0.82))
            }
        }
    }
}
