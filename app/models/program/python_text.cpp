#include "program/python_text.h"

#include "core/programs/tower_function.h"

namespace hanoi::python {
namespace {

using programs::Purpose;

/// A function, or a method of the class `owner`.
struct Definition {
    QString owner;
    QString name;
    QString text; ///< From the bracket before its parameters on.
};

struct Outline {
    QList<Definition> definitions;
    QString script; ///< All that is outside functions and classes.
};

Outline outlineOf(QString source) {
    static const QRegularExpression heading(QStringLiteral(R"(^(\s*)(?:async\s+)?(def|class)\s+(\w+)(.*))"),
                                            QRegularExpression::UseUnicodePropertiesOption);
    Outline outline;
    QString owner;
    qsizetype methodIndent = 0;
    bool inside = false;
    for (const QString& line : source.replace(commentsAndStrings(), QStringLiteral(" ")).split(u'\n')) {
        const QRegularExpressionMatch match = heading.match(line);
        const qsizetype indent = match.capturedLength(1);
        if (!line.isEmpty() && !line[0].isSpace() && line[0] != u')') {
            inside = match.hasMatch() || line[0] == u'@';
            owner = match.captured(2) == u"class" ? match.captured(3) : QString();
            methodIndent = 0;
        }
        if (match.captured(2) == u"def" && !owner.isEmpty() && methodIndent == 0)
            methodIndent = indent;
        if (match.captured(2) == u"def" && indent == methodIndent)
            outline.definitions.append({owner, match.captured(3), match.captured(4)});
        else if (!inside)
            outline.script += line + u'\n';
        else if (!outline.definitions.isEmpty())
            outline.definitions.last().text += u'\n' + line;
    }
    return outline;
}

bool mentions(const QString& text, const QString& name) {
    return !name.isEmpty() && text.contains(name) &&
           text.contains(QRegularExpression(QStringLiteral(R"(\b%1\b)").arg(name),
                                            QRegularExpression::UseUnicodePropertiesOption));
}

/// The parameters that have no default value.
QStringList parametersOf(const Definition& function) {
    static const QRegularExpression innerBrackets(QStringLiteral(R"((?<!^)[\[(][^][()]*[\])])"));
    QString text = function.text.trimmed();
    while (text.contains(innerBrackets))
        text.remove(innerBrackets);
    QStringList names;
    for (const QString& parameter : text.mid(1).section(u')', 0, 0).split(u',')) {
        const QString name = parameter.section(u':', 0, 0).trimmed();
        if (!name.isEmpty() && !parameter.contains(u'=') && !name.startsWith(u'*') && name != u"/" && name != u"self" &&
            name != u"cls")
            names << name;
    }
    return names;
}

QString argumentsFor(const Definition& function, int disks) {
    // `6 - source - target` is the usual way to find the third of rods 1, 2 and 3.
    static const QRegularExpression adds(QStringLiteral(R"(\b6\s*-)"));
    const QStringList rods =
        function.text.contains(adds) ? QStringList{"1", "2", "3"} : QStringList{R"("A")", R"("B")", R"("C")"};
    std::vector<Purpose> purposes;
    for (const QString& name : parametersOf(function))
        purposes.push_back(programs::purposeOf(name.toStdString()));

    // Parameters whose names say nothing get what is left, in the order of hanoi(n, a, b, c).
    std::vector left{Purpose::Disks, Purpose::Source, Purpose::Spare, Purpose::Target};
    if (purposes.size() < left.size())
        std::erase(left, Purpose::Spare);
    std::erase_if(left, [&](Purpose purpose) { return std::ranges::count(purposes, purpose) > 0; });
    QStringList arguments;
    auto next = left.begin();
    for (const Purpose purpose : purposes) {
        // In the order of Purpose.
        const QStringList values{"0", QString::number(disks), rods[0], rods[2], rods[1]};
        arguments << values[static_cast<int>(purpose == Purpose::Unknown && next != left.end() ? *next++ : purpose)];
    }
    return u'(' + arguments.join(QStringLiteral(", ")) + u')';
}

} // namespace

const QRegularExpression& commentsAndStrings() {
    static const QRegularExpression pattern(
        QStringLiteral(R"(#[^\n]*|("""|''')(?:\\.|.)*?(?:\1|\z)|(["'])(?:\\.|(?!\2)[^\n])*+\2?)"),
        QRegularExpression::DotMatchesEverythingOption);
    return pattern;
}

QString tidied(QString text) {
    static const QRegularExpression fence(QStringLiteral(R"(\A\s*```\w*\n(.*\n)```\s*\z)"),
                                          QRegularExpression::DotMatchesEverythingOption);
    text.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n').replace(QChar::Nbsp, u' ');
    return text.replace(fence, QStringLiteral(R"(\1)"));
}

bool looksLikeProgram(const QString& text) {
    static const QRegularExpression opening(
        QStringLiteral(R"(\A\s*(?:(?:def|class) +\w+ *[(:]|import +\w|from +[\w.]+ +import\b|@\w|print\(|)"
                       R"((?:for|while|if) .*:|try:|[\w, ]+(?::.+)?=[^=>]))"),
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression code(QStringLiteral(R"(\bdef +\S+ *\(|\bprint *\()"));
    const QString bare = QString(text).remove(commentsAndStrings());
    return bare.contains(opening) && bare.contains(code);
}

QString missingCall(const QString& source, int disks) {
    constexpr int mostFunctions = 40;
    const Outline outline = outlineOf(source);
    const QList<Definition>& all = outline.definitions;
    const auto isUsed = [&](const Definition& each) {
        return mentions(outline.script, each.name) || mentions(outline.script, each.owner);
    };
    if (all.isEmpty() || all.size() > mostFunctions || std::ranges::any_of(all, isUsed))
        return {};

    // The one to call is used by no other function, and uses the most itself.
    const auto rank = [&all](const Definition& function) {
        const auto usesIt = [&](const Definition& other) {
            return &other != &function && mentions(other.text, function.name);
        };
        const auto isUsedByIt = [&](const Definition& other) { return mentions(function.text, other.name); };
        return std::tuple{!function.name.startsWith(u"__"), std::ranges::none_of(all, usesIt),
                          std::ranges::count_if(all, isUsedByIt), parametersOf(function).size()};
    };
    const Definition& chosen = *std::ranges::max_element(all, {}, rank);
    QString call = chosen.name + argumentsFor(chosen, disks);
    if (chosen.owner.isEmpty())
        return call;
    const auto maker = std::ranges::find_if(
        all, [&](const Definition& each) { return each.owner == chosen.owner && each.name == u"__init__"; });
    return chosen.owner + (maker == all.end() ? QStringLiteral("()") : argumentsFor(*maker, disks)) + u'.' + call;
}

} // namespace hanoi::python
