import QtQuick

// Light and shade that make its parent look round. A gradient of the parent's own would leave it with jagged corners
// on the software renderer.
Rectangle {
    property alias orientation: light.orientation

    anchors.fill: parent

    gradient: Gradient {
        id: light

        GradientStop {
            position: 0
            color: "#50ffffff"
        }

        GradientStop {
            position: 0.45
            color: "#00ffffff"
        }

        GradientStop {
            position: 0.6
            color: "#00000000"
        }

        GradientStop {
            position: 1
            color: "#20000000"
        }
    }
}
