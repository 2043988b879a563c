#pragma once

#include "learn/lesson_model.h"
#include "learn/listing.h"

#include <QColor>

namespace hanoi {

/// The listing of the lesson's algorithm in the chosen language, and the line that runs.
class CodeModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(QStringList lines READ lines NOTIFY listingChanged)
    Q_PROPERTY(int longestLine READ longestLine NOTIFY listingChanged)
    Q_PROPERTY(int currentLine READ currentLine NOTIFY changed)

public:
    CodeModel(LessonModel& lesson, LearnSettings& settings);

    [[nodiscard]] const Listing& listing() const;
    [[nodiscard]] QStringList lines() const { return listing().shownLines(); }
    [[nodiscard]] int longestLine() const;
    [[nodiscard]] int currentLine() const;

    /// A line of a listing as styled text.
    Q_INVOKABLE QString coloured(const QString& line, const QColor& keyword, const QColor& number) const;
    Q_INVOKABLE QString program() const { return listing().program(m_lesson.lesson()); }

signals:
    void listingChanged();
    void changed();

private:
    void follow();

    LessonModel& m_lesson;
    LearnSettings& m_settings;
    std::pair<Algorithm, Language> m_choice;
    mutable std::optional<Listing> m_listing; ///< Read when first shown.
};

} // namespace hanoi
