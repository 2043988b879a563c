pragma Singleton
import QtQml

// The named puzzles, easiest first. Records are kept by puzzle, so a name can change freely.
QtObject {
    // The one that was last started.
    property int chosen: -1

    readonly property var all: [
        {"name": qsTr("First steps"), "puzzle": "AAA to CCC"},
        {"name": qsTr("Scattered"), "puzzle": "ABC to CCC"},
        {"name": qsTr("Nearly home?"), "puzzle": "ACC to CCC"},
        {"name": qsTr("One on each"), "puzzle": "AAA to CBA"},
        {"name": qsTr("Four in a row"), "puzzle": "AAAA to CCCC"},
        {"name": qsTr("Odds and evens"), "puzzle": "ABAB to CCCC"},
        {"name": qsTr("Sort them out"), "puzzle": "BBBB to ACAC"},
        {"name": qsTr("Two ways round"), "puzzle": "ACB to CAB"},
        {"name": qsTr("The long way is shorter"), "puzzle": "ACC to CAA"},
        {"name": qsTr("Trading places"), "puzzle": "ACCC to CAAA"},
        {"name": qsTr("High five"), "puzzle": "AAAAA to CCCCC"},
        {"name": qsTr("Halfway and lost"), "puzzle": "ABCAB to CCCCC"},
        {"name": qsTr("A sleeping giant"), "puzzle": "BACCC to BCAAA"},
        {"name": qsTr("A close call"), "puzzle": "ACAB to CACB"},
        {"name": qsTr("Think twice"), "puzzle": "ACCAB to CAACB"},
        {"name": qsTr("The staircase"), "puzzle": "ABCABC to CCCCCC"},
        {"name": qsTr("Changing of the guard"), "puzzle": "ACCCCC to CAAAAA"},
        {"name": qsTr("The zip"), "puzzle": "ABABAB to BABABA"},
        {"name": qsTr("Through the looking glass"), "puzzle": "ACCBAB to CAABCB"},
        {"name": qsTr("The grand detour"), "puzzle": "ACCBCAB to CAACABC"}
    ]
}
