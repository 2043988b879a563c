import QtQuick
import QtQuick.Templates as T
import Hanoi
import Hanoi.Models
import Hanoi.State

T.MenuItem {
    id: item

    property Command command: null

    // Which of the command's choices this is, or -1 for the command itself.
    property int choice: -1
    readonly property bool ticked: choice >= 0 ? choice === command.current : command?.checked ?? false

    implicitWidth: leftPadding + implicitContentWidth + Theme.px(36) + keys.implicitWidth + rightPadding
    implicitHeight: Theme.px(32)
    leftPadding: Theme.px(30)
    rightPadding: Theme.px(12)
    text: command?.text ?? subMenu?.title ?? ""
    enabled: command?.enabled ?? subMenu?.enabled ?? true
    opacity: enabled ? 1 : 0.45
    hoverEnabled: true
    Accessible.name: text
    Accessible.description: subMenu ? qsTr("Submenu") : keys.text
    Accessible.checkable: choice >= 0 ? command.current >= 0 : command?.checkable ?? false
    Accessible.checked: ticked

    onTriggered: {
        if (choice >= 0)
            command.chosen(choice);
        else
            command?.triggered();
    }

    background: Rectangle {
        visible: item.highlighted
        radius: Theme.px(6)
        color: Theme.tint
    }

    contentItem: Caption {
        text: item.text
        elide: Text.ElideMiddle
    }

    indicator: Glyph {
        x: Theme.px(9)
        y: Math.round((item.height - height) / 2)
        name: item.ticked ? "tick" : ""
        color: Theme.accent
    }

    arrow: Glyph {
        x: item.width - width - Theme.gap
        y: Math.round((item.height - height) / 2)
        name: item.subMenu ? "right" : ""
    }

    Caption {
        id: keys
        x: item.width - width - item.rightPadding
        height: item.height
        text: item.choice < 0 ? Platform.keyText(item.command?.keys ?? []) : ""
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }
}
