import Hanoi

Panel {
    title: qsTr("Your program")
}
