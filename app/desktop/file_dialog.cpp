#include "app/desktop/file_dialog.h"

#include "app/desktop/palette.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QWindow>

namespace hanoi {
namespace {

class FileDialog {
    Q_DECLARE_TR_FUNCTIONS(FileDialog)
};

bool isDark(const QColor& colour) {
    return colour.lightnessF() < 0.5;
}

/// Uses `path` if the player agrees, and otherwise asks for another name.
void askToReplace(const QString& path, FileRequest request, QWindow* window) {
    const QString question = FileDialog::tr("\"%1\" already exists. Replace it?").arg(QFileInfo(path).fileName());
    auto* box = new QMessageBox(QMessageBox::Warning, FileDialog::tr("Replace the file?"), question);
    box->setTextFormat(Qt::PlainText);
    const QPushButton* replace = box->addButton(FileDialog::tr("&Replace"), QMessageBox::AcceptRole);
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    showOver(window, box);
    QObject::connect(box, &QDialog::finished, window, [=]() mutable {
        if (box->clickedButton() == replace) {
            request.use(path);
        } else {
            request.suggestion = QFileInfo(path).dir().filePath(QFileInfo(request.suggestion).fileName());
            askForFile(request, window);
        }
    });
}

} // namespace

void showOver(QWindow* window, QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowModality(Qt::ApplicationModal);
    // The player may have chosen a theme that the desktop does not have.
    if (const bool dark = isDark(window->property("color").value<QColor>());
        dark != isDark(dialog->palette().window().color())) {
        const QPalette palette = dialogPalette(dark).resolve(dialog->palette());
        // Pop-ups take their colours by class. The application's own palette must still tell the desktop's theme.
        for (const char* kind : {"QWidget", "QMenu"})
            QApplication::setPalette(palette, kind);
        dialog->setPalette(palette);
    }
    QObject::connect(dialog, &QDialog::finished, window, &QWindow::requestActivate);
    dialog->winId(); // Makes the handle that the next line needs.
    dialog->windowHandle()->setTransientParent(window);
    dialog->show();
}

void askForFile(const FileRequest& request, QWindow* window) {
    // Qt remembers only a folder that was browsed to, and not one that was typed.
    static QString lastFolder;
    auto* dialog = new QFileDialog(nullptr, request.title, lastFolder, request.filter);
    const bool saving = !request.suggestion.isEmpty();
    if (saving) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(QFileInfo(request.suggestion).suffix());
        // A platform's dialog would ask about the name as typed, before Qt adds the suffix.
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        dialog->selectFile(request.suggestion);
    } else {
        dialog->setFileMode(request.useAll ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    }
    const auto chosen = [=](const QStringList& paths) {
        lastFolder = QFileInfo(paths.value(0)).path();
        if (request.useAll)
            request.useAll(paths);
        else if (saving && QFileInfo::exists(paths.value(0)))
            askToReplace(paths.value(0), request, window);
        else
            request.use(paths.value(0));
    };
    // Queued, so that the dialog has closed before another opens.
    QObject::connect(dialog, &QFileDialog::filesSelected, window, chosen, Qt::QueuedConnection);
    showOver(window, dialog);
}

} // namespace hanoi
