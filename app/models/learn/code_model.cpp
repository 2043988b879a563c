#include "learn/code_model.h"

#include <QRegularExpression>

namespace hanoi {

CodeModel::CodeModel(LessonModel& lesson) : m_lesson(lesson) {
    connect(&lesson, &LessonModel::changed, this, &CodeModel::follow);
    follow();
}

void CodeModel::follow() {
    if (const QStringList& lines = m_lesson.walkthrough().listing.shownLines(); std::exchange(m_lines, lines) != lines)
        emit listingChanged();
    emit changed();
}

int CodeModel::longestLine() const {
    return static_cast<int>(std::ranges::max_element(m_lines, {}, &QString::size)->size());
}

QString CodeModel::coloured(const QString& line, const QColor& keyword, const QColor& number) const {
    static const QRegularExpression numbers(QStringLiteral(R"(\b(\d+)\b)"));
    static const QRegularExpression keywords(
        QStringLiteral(R"(\b(def|if|else|for|in|return|void|int|char|long|var|si|sinon|pour|retourner)\b)"));
    const auto inColour = [](const QColor& colour) {
        return QStringLiteral(R"(<font color="%1">\1</font>)").arg(colour.name());
    };
    QString text = line.toHtmlEscaped().replace(u' ', QStringLiteral("&nbsp;"));
    return text.replace(numbers, inColour(number)).replace(keywords, inColour(keyword));
}

} // namespace hanoi
