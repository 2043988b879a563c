#pragma once

#include <QRegularExpression>

/// What can be told of a Python program from its text, without running it.
namespace hanoi::python {

/// Matches each comment and each string, even one that is not closed.
const QRegularExpression& commentsAndStrings();

/// The text as the editor holds it: plain line breaks and spaces, and no Markdown fence around it.
QString tidied(QString text);

/// Whether pasted text is a program rather than the output of one.
bool looksLikeProgram(const QString& text);

/// For a program that defines functions and calls none: a likely call. Otherwise nothing.
QString missingCall(const QString& source, int disks);

} // namespace hanoi::python
