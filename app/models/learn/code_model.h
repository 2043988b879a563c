#pragma once

#include "learn/lesson_model.h"

#include <QColor>

namespace hanoi {

/// The lesson's listing, and the line that runs.
class CodeModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(QStringList lines MEMBER m_lines NOTIFY listingChanged)
    Q_PROPERTY(int longestLine READ longestLine NOTIFY listingChanged)
    Q_PROPERTY(int currentLine READ currentLine NOTIFY changed)

public:
    explicit CodeModel(LessonModel& lesson);

    [[nodiscard]] int longestLine() const;
    [[nodiscard]] int currentLine() const { return m_lesson.scene().line; }

    /// A line of a listing as styled text.
    Q_INVOKABLE QString coloured(const QString& line, const QColor& keyword, const QColor& number) const;
    Q_INVOKABLE QString program() const { return m_lesson.walkthrough().listing.program(m_lesson.trace()); }

signals:
    void listingChanged();
    void changed();

private:
    void follow();

    LessonModel& m_lesson;
    QStringList m_lines;
};

} // namespace hanoi
