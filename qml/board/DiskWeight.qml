import QtQuick
import Hanoi.Models
import Hanoi.State

// Gives disks their weight: one grows as it is lifted, leans as it is carried, settles as it lands, and shakes when
// it is refused. These only turn and stretch what is drawn, so the game never waits for them.
Item {
    id: weight

    required property DiskStage stage
    required property Repeater disks
    required property int held

    readonly property Item carried: itemOf(held)
    property real lastX: 0

    function itemOf(disk: int): Item {
        return Theme.animated && disk > 0 && disk <= disks.count ? disks.itemAt(disk - 1) : null;
    }

    // Each animation ends before it changes its target, or it would leave the last disk bent.
    onCarriedChanged: {
        lift.complete();
        upright.complete();
        if (lift.target)
            lift.target.scale = 1;
        lift.target = upright.target = carried;
        lastX = carried?.x ?? 0;
        if (carried)
            lift.start();
    }

    Connections {
        target: weight.carried

        function onXChanged(): void {
            const speed = (weight.carried.x - weight.lastX) / Theme.unit;
            weight.lastX = weight.carried.x;
            upright.from = Math.max(-11, Math.min(11, 0.6 * weight.carried.rotation + 0.25 * speed));
            upright.restart();
        }
    }

    Connections {
        target: weight.stage

        function onLanded(disk: int): void {
            settle.complete();
            settle.target = weight.itemOf(disk);
            if (settle.target)
                settle.start();
        }

        function onRefused(disk: int): void {
            shake.complete();
            shake.target = weight.itemOf(disk);
            if (shake.target)
                shake.start();
        }
    }

    NumberAnimation {
        id: lift
        property: "scale"
        to: 1.05
        duration: 130
    }

    NumberAnimation {
        id: upright
        property: "rotation"
        to: 0
        duration: 420
        easing.type: Easing.OutBack
    }

    NumberAnimation {
        id: settle
        property: "squash"
        from: 0.13
        to: 0
        duration: 300
        easing.type: Easing.OutBack
        easing.overshoot: 3
    }

    NumberAnimation {
        id: shake
        property: "rotation"
        from: 13
        to: 0
        duration: 750
        easing.type: Easing.OutElastic
        easing.period: 0.2
    }
}
