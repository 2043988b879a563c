import QtQuick
import QtQuick.Templates as T
import Hanoi
import Hanoi.Models
import Hanoi.State

T.Button {
    id: control

    property Command command: null
    property Command dropdown: null
    property bool primary: false
    property bool quiet: false
    property bool small: false
    property bool lit: command?.checked ?? false

    // Drawn in place of the text, which remains the button's name.
    property string glyph: ""

    // Drawn before the text.
    property string symbol: glyph === "" ? command?.icon ?? "" : ""

    // Another text to leave room for, so that the button keeps its size when its text changes.
    property string widestText: ""

    readonly property color ink: primary ? Theme.accentInk : lit ? Theme.accent : quiet ? Theme.muted : Theme.ink

    function showTip(): void {
        const words = glyph !== "" ? text : command?.tip ?? "";
        const key = Platform.keyText(command?.keys ?? []);
        if (words !== "" || key !== "")
            tip.setSource("Tip.qml", {"parent": control, "text": key === "" ? words : qsTr("%1 (%2)").arg(words || text).arg(key)});
    }

    implicitWidth: glyph !== "" ? implicitHeight : Math.ceil(Math.max(implicitContentWidth, widest.advanceWidth)) + 2 * Theme.px(small ? 11 : 16) + leftPadding
    implicitHeight: small ? Theme.px(30) : Theme.controlHeight
    leftPadding: symbol !== "" ? Theme.px(22) : 0
    text: command?.text ?? ""
    enabled: command?.enabled ?? true
    opacity: enabled ? 1 : 0.45
    font.family: Theme.textFamily
    font.pixelSize: small ? Theme.smallSize : Theme.textSize
    font.weight: primary ? Font.DemiBold : Font.Medium
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.name: text
    Accessible.description: command?.tip ?? ""
    Accessible.checkable: command?.checkable ?? false
    Accessible.checked: lit

    onHoveredChanged: tip.active = hovered && enabled
    onEnabledChanged: tip.active = false
    onPressed: {
        // A tip has done its job once its button is used, and would only cover what happens next.
        tip.active = false;
        if (!activeFocus)
            Shell.boardWanted();
    }
    onClicked: {
        if (dropdown) {
            menu.setSource("Menu.qml", {"command": dropdown, "parent": control});
            (menu.item as Menu).openBeside(control);
        }
        command?.triggered();
    }
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    background: Rectangle {
        readonly property bool touched: control.hovered && control.enabled

        radius: Theme.radius
        color: control.primary ? Qt.darker(Theme.accent, control.down ? 1.25 : touched ? 1.1 : 1)
             : control.down ? Theme.well : control.lit ? Theme.tint : touched ? Theme.hover : control.quiet ? "transparent" : Theme.card
        border.color: control.lit ? Theme.accent : Theme.line
        border.width: control.lit || !(control.primary || control.quiet) ? 1 : 0

        FocusRing {
            visible: control.visualFocus
        }
    }

    contentItem: Caption {
        text: control.glyph === "" ? control.text : ""
        color: control.ink
        font: control.font
        horizontalAlignment: Text.AlignHCenter
    }

    TextMetrics {
        id: widest
        font: control.font
        text: control.widestText
    }

    Glyph {
        readonly property bool bold: control.symbol !== "" || (control.command?.icon ?? "") !== "" || control.glyph === "home"

        x: control.symbol !== "" ? Theme.px(control.small ? 9 : 13) : Math.round((control.width - width) / 2)
        y: Math.round((control.height - height) / 2)
        width: Theme.px(!bold ? 14 : control.symbol !== "" ? 18 : 21)
        visible: name !== ""
        name: control.glyph || control.symbol
        color: bold || control.primary ? control.ink : Theme.muted
    }

    Loader {
        id: menu
    }

    Loader {
        id: tip
        active: false
        onActiveChanged: source = ""
    }

    Timer {
        interval: 700
        running: tip.active
        onTriggered: control.showTip()
    }
}
