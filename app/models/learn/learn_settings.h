#pragma once

#include "common/settings.h"

namespace hanoi {

/// What Learn remembers between runs.
class LearnSettings : public hanoi::Settings {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    HANOI_SETTING(int, stride, 1)
    HANOI_SETTING(int, language, 1)
    HANOI_SETTING(bool, showCode, true)
    HANOI_SETTING(bool, showStack, true)
    HANOI_SETTING(bool, showTree, true)
    HANOI_SETTING(bool, showCounting, false)
    HANOI_SETTING(bool, showLessonMap, false)
    HANOI_SETTING(QString, lessonPlace, {})

    explicit LearnSettings(const QString& path) { load(path); }
};

} // namespace hanoi
