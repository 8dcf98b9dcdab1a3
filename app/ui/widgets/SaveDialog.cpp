#include "app/ui/widgets/SaveDialog.h"

#include "app/base/Tr.h"
#include "app/ui/widgets/WidgetHelpers.h"

#include <QFileDialog>
#include <QPushButton>

namespace standee {

void openSaveDialog(QFileDialog& dialog, const QString& suffix, const std::function<void(const QString&)>& save) {
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    QWidget* window = dialog.parentWidget();
    QObject::connect(&dialog, &QDialog::accepted, window, [&dialog, window, suffix, save] {
        const QString typed = dialog.selectedFiles().front();
        const QString file = typed.endsWith('.' + suffix, Qt::CaseInsensitive) ? typed : typed + '.' + suffix;
        // The dialog has asked about the name that was typed, but not about the longer one.
        if (file == typed || !QFileInfo::exists(file)) {
            save(file);
            return;
        }
        QMessageBox* box = showMessage(
            window, QMessageBox::Warning, Tr::tr("Replace %1?").arg(QFileInfo(file).fileName()),
            Tr::tr("A file of that name is already in this folder."), QMessageBox::Yes | QMessageBox::Cancel);
        box->button(QMessageBox::Yes)->setText(Tr::tr("&Replace"));
        box->setDefaultButton(QMessageBox::Cancel);
        const auto answer = [file, save](int button) {
            if (button == QMessageBox::Yes)
                save(file);
        };
        QObject::connect(box, &QDialog::finished, window, answer, Qt::QueuedConnection);
    });
    dialog.open();
}

} // namespace standee
