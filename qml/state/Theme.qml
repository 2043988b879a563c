pragma Singleton
import QtQuick
import Hanoi.Models

// Every colour, size and font. Sizes follow the window, the system's font and Present.
QtObject {
    property size windowSize: Qt.size(1280, 800)
    property bool presenting: false

    readonly property bool dark: App.preferences.theme === "dark" || (App.preferences.theme !== "light" && Platform.dark)
    readonly property bool animated: !App.preferences.reducedMotion

    readonly property color window: dark ? "#14171f" : "#f4efe6"
    readonly property color card: dark ? "#1d212b" : "#fffdf9"
    readonly property color well: dark ? "#2e3443" : "#e7dfd0"
    readonly property color hover: dark ? "#282d3a" : "#f3eee3"
    readonly property color line: dark ? "#303646" : "#e4dccb"
    readonly property color faint: dark ? "#4d566d" : "#c2b69e"
    readonly property color ink: dark ? "#eef1f7" : "#1f232c"
    readonly property color muted: dark ? "#a9b1c2" : "#585d6b"
    readonly property color accent: dark ? "#55d3c1" : "#0c6b62"
    readonly property color accentInk: dark ? "#10201f" : "#ffffff"
    readonly property color tint: dark ? "#1d3b3d" : "#dcefea"
    readonly property color warning: dark ? "#ffab6b" : "#a04506"
    readonly property color warningTint: dark ? "#3d2c22" : "#fce9d8"
    readonly property color gold: "#f2b01e"
    readonly property color keyword: dark ? "#cdb2f5" : "#6b38b5"
    readonly property color rod: dark ? "#6b7590" : "#b89b7a"
    readonly property color base: dark ? "#4a5266" : "#7a5a3e"
    readonly property color shade: dark ? "#b0000000" : "#702a2418"
    readonly property color diskInk: "#171a21"

    // Neighbours differ in lightness as well as hue, for colour-blind eyes.
    readonly property list<color> diskColors: ["#fade5c", "#f28b33", "#d170b8", "#d3c2fb", "#4795e6", "#93e2d2", "#5fa343"]

    readonly property real fit: Math.round(16 * Math.min(windowSize.width / 1320, windowSize.height / 800)) / 16
    readonly property real unit: Math.max(0.875 * Platform.fontScale, Math.min(fit, 1) * Platform.fontScale, fit * 0.9)

    // What the presenter has asked for with Larger text and Smaller text.
    readonly property real enlargement: presenting ? Math.max(60, Math.min(App.preferences.presentPercent, 180)) / 100 : 1

    // For what a class reads, as opposed to the controls.
    readonly property real stage: unit * (presenting ? 1.45 * enlargement : 1)

    readonly property int gap: px(8)
    readonly property int margin: px(14)
    readonly property int padding: px(20)
    readonly property int radius: px(9)
    readonly property int controlHeight: px(38)
    readonly property int textSize: px(15)
    readonly property int smallSize: Math.max(12, px(13))
    readonly property string textFamily: Platform.textFamily
    readonly property string codeFamily: Platform.codeFamily

    function px(size: real): int {
        return Math.round(size * unit);
    }

    function diskColor(disk: int): color {
        return disk < 1 ? faint : diskColors[(disk - 1) % diskColors.length];
    }

    // A quiet ground of the same hue, on which text and disks stay clear.
    function washed(hue: color): color {
        return dark ? Qt.hsla(hue.hslHue, 0.3, 0.165, 1) : Qt.tint(card, Qt.alpha(hue, 0.25));
    }

    function dimmedDiskColor(disk: int): color {
        return Qt.tint(card, Qt.alpha(diskColor(disk), 0.36));
    }
}
