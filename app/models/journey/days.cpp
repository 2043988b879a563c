#include "journey/days.h"

#include "common/words.h"
#include "core/journey/daily.h"
#include "core/journey/stars.h"

#include <QRegularExpression>

namespace hanoi::days {

Puzzle puzzle(QDate day) {
    return dailyPuzzle(day.year(), day.month(), day.day());
}

QString origin(QDate day) {
    return "daily/" + day.toString(Qt::ISODate);
}

std::optional<QDate> dayOf(const Game& game) {
    const QString text = QString::fromStdString(game.origin());
    const QDate day = QDate::fromString(text.section(u'/', 1), Qt::ISODate);
    return day.isValid() && text == origin(day) && game.puzzle() == puzzle(day) ? std::optional{day} : std::nullopt;
}

QString resultLine(QDate day, const Game& game, int stars) {
    return QStringLiteral("Hanoi %1 %2 %3, %4")
        .arg(day.toString(Qt::ISODate), QString(stars, u'★').leftJustified(mostStars, u'☆'),
             Words::moves(game.cursor()), Words::clock(game.elapsed()));
}

std::optional<QDate> dayInResult(const QString& text) {
    static const QRegularExpression result(QStringLiteral(R"(Hanoi\s(\d{4}-\d\d-\d\d)\s[★☆])"));
    const QDate day = QDate::fromString(result.match(text).captured(1), Qt::ISODate);
    return day.isValid() ? std::optional{day} : std::nullopt;
}

} // namespace hanoi::days
