import QtQuick
import Hanoi.Models

// For tests that have to play well without asking the game for help.
WindowCase {
    property int playersAdded: 0

    // A player with no stars, games or mistakes, on the first puzzle.
    function beNew() {
        Journey.players.add(`Tester ${++playersAdded}`);
        App.notice.clear();
        layOut();
    }

    // The classic moves from a position, each as its keys and the position that it leads to.
    function movesFrom(position) {
        return ["12", "13", "21", "23", "31", "32"].map(keys => {
            const [from, to] = Array.from(keys, key => "ABC"[key - 1]);
            const top = position.lastIndexOf(from);
            return top > position.lastIndexOf(to) && [keys, position.slice(0, top) + to + position.slice(top + 1)];
        }).filter(move => move);
    }

    // The keys of a shortest way from the board's position to its goal, by breadth-first search.
    function bestKeys() {
        const routes = new Map([[position(), ""]]);
        const queue = [position()];
        for (let next = 0; next < queue.length; ++next) {
            for (const [keys, after] of movesFrom(queue[next]).filter(move => !routes.has(move[1]))) {
                routes.set(after, routes.get(queue[next]) + keys);
                queue.push(after);
            }
        }
        return routes.get(App.activity.puzzle.split(" ")[2]);
    }

    function goHome() {
        control(Qt.Key_0);
        tryVerify(() => get("Continue").activeFocus);
        layOut();
    }
}
