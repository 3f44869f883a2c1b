#include "dialogs/KitDialog.h"

#include "actions/ExportKit.h"
#include "dialogs/PathField.h"
#include "document/Document.h"
#include "views/Theme.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace ringside {

KitDialog::KitDialog(const Document& document, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Kit for Contestants"));
    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(plainLabel(tr("A folder with the rules and the game, for practice. It has no rubric, no "
                               "random seed and no contestant's bot.")));
    for (const Keyword& part : optionalKitParts(document.tournament())) {
        auto* box = new QCheckBox(withoutMnemonic(part.label));
        box->setObjectName(part.key);
        box->setChecked(true);
        form->addRow(box);
    }
    auto* folder = new PathField("kitFolder", QFileDialog::AcceptSave, {});
    folder->setForFolder(true);
    const QFileInfo file(document.path());
    folder->suggest(file.absoluteDir().filePath(file.completeBaseName() + "-kit"));
    QLabel* problem = plainLabel();
    problem->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole)->setObjectName("writeKit");
    form->addRow(tr("&Save as:"), folder);
    form->addRow(problem);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_writing, &BackgroundJob::failed, this, [this, problem](const JobError& error) {
        showNote(*problem, error.message, Colours(palette()).bad);
    });
    connect(buttons, &QDialogButtonBox::accepted, this, [this, folder, path = document.path()] {
        QStringList leftOut;
        for (const QCheckBox* box : findChildren<QCheckBox*>())
            leftOut += box->isChecked() ? QStringList() : QStringList{box->objectName()};
        m_writing.start(
            [this, path, leftOut, output = folder->path()](const BackgroundJob::Context& context) {
                exportKit(path, output, leftOut);
                context.post([this, output] {
                    emit written(output);
                    accept();
                });
            });
    });
}

} // namespace ringside
