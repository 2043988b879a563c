#pragma once

#include "app/storage/file_error.h"

#include <QLockFile>

namespace hanoi::storage {

/// Takes a lock, unless a running window holds it for all of `patience`. A lock that a window left behind, on any
/// computer, is cleared. With no patience it never waits, so the drawing thread may call it. A full or read-only disk
/// has no locks but can still be read, so there it also returns true.
bool claim(QLockFile& lock, std::chrono::milliseconds patience = {});

// The rest throw FileError.

/// The whole of a regular file. A larger one than `maxBytes` is refused unread.
QByteArray readFile(const QString& path, qint64 maxBytes);

/// Replaces the file in one step, or leaves it as it was.
void writeFile(const QString& path, const QByteArray& bytes);

/// Makes the folder that is to hold a file.
void makeFolderFor(const QString& path);

/// Renames a file that can't be used, so that nothing overwrites it. Returns the report of its damage and new name.
[[nodiscard]] FileError setAside(const QString& path, const FileError& damage);

} // namespace hanoi::storage
