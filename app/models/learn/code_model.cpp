#include "learn/code_model.h"

#include "common/words.h"

#include <QRegularExpression>

namespace hanoi {

CodeModel::CodeModel(LessonModel& lesson, LearnSettings& settings) : m_lesson(lesson), m_settings(settings) {
    connect(&lesson, &LessonModel::changed, this, &CodeModel::follow);
    connect(&settings, &LearnSettings::languageChanged, this, &CodeModel::follow);
    follow();
}

void CodeModel::follow() {
    const std::pair wanted{m_lesson.lesson().algorithm(), choice(m_settings.language, Language::Java)};
    if (std::exchange(m_choice, wanted) != wanted) {
        m_listing.reset();
        emit listingChanged();
    }
    emit changed();
}

const Listing& CodeModel::listing() const {
    return m_listing ? *m_listing : m_listing.emplace(m_choice.first, m_choice.second);
}

int CodeModel::longestLine() const {
    return static_cast<int>(std::ranges::max_element(listing().shownLines(), {}, &QString::size)->size());
}

int CodeModel::currentLine() const {
    const Moment& moment = m_lesson.moment();
    return listing().numberOf(moment.stack.empty() ? moment.line : moment.stack.rbegin()[m_lesson.shownFrame()].line);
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
