import QtQuick
import QtQuick.Templates as T
import Hanoi
import Hanoi.State

// Shows a command's entries and choices. Its items are made as it opens, so that start-up pays for none.
T.Menu {
    id: menu

    required property Command command
    property T.Menu opener: null
    property real widest: 0

    // The height under the menu bar, which a menu must not cover.
    readonly property real room: Theme.windowSize.height - Theme.px(46) - margins

    function fill(): void {
        while (count > 0) {
            if (menuAt(0))
                takeMenu(0).destroy();
            else
                takeItem(0).destroy();
        }
        command.opening();
        const add = (file, properties) => Qt.createComponent(file).createObject(contentItem, properties);
        command.choices.forEach((text, index) => addItem(add("MenuItem.qml", {"command": command, "choice": index, "text": text})));
        for (const entry of command.shownEntries()) {
            if (entry.startsGroup && count > 0)
                addItem(add("MenuSeparator.qml", {}));
            if (entry.opens)
                addMenu(add("Menu.qml", {"command": entry, "opener": menu}));
            else
                addItem(add("MenuItem.qml", {"command": entry}));
        }
        const all = Array.from({"length": count}, (_, index) => itemAt(index));
        widest = Math.max(Theme.px(150), ...all.map(item => item.implicitWidth));
        tighten(all);
    }

    // In a low window the rows close up, and only then does the menu scroll.
    function tighten(all: var): void {
        const rows = all.filter(item => item instanceof MenuItem);
        const excess = all.reduce((sum, item) => sum + item.implicitHeight, 2 * padding) - room;
        if (excess > 0)
            rows.forEach(row => row.implicitHeight = Math.max(Theme.px(24), Math.floor(row.implicitHeight - excess / rows.length)));
    }

    function openBeside(button: Item): void {
        fill();
        const below = button.mapToItem(null, 0, 0).y < Theme.windowSize.height / 2;
        y = Qt.binding(() => below ? button.height + Theme.px(4) : -height - Theme.px(4));
        open();
    }

    title: command.text
    enabled: command.enabled
    implicitWidth: Math.min(widest + 2 * padding, Theme.windowSize.width - 2 * margins)
    implicitHeight: Math.min(implicitContentHeight + 2 * padding, room)
    padding: Theme.px(6)
    margins: Theme.px(4)
    overlap: Theme.px(4)
    onAboutToShow: fill()
    onClosed: if (!opener?.visible) Shell.menuClosed()

    delegate: MenuItem {}

    contentItem: ListView {
        implicitHeight: contentHeight
        model: menu.contentModel
        currentIndex: menu.currentIndex
        interactive: contentHeight > height + 1
        clip: true

        T.ScrollBar.vertical: ScrollBar {}
    }

    background: Card {
        radius: Theme.px(11)
        border.color: Theme.faint
    }
}
