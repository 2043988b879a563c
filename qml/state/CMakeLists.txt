# A module of its own, because Qt 6.4 takes a singleton that uses another of its own module for a cycle.
set_source_files_properties(Shell.qml Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
hanoi_add_qml(hanoi_state Hanoi.State Shell.qml Theme.qml)
