#include "dialogs/PathField.h"

#include "document/TournamentDraft.h"
#include "views/Theme.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace ringside {

PathField::PathField(const QString& name, QFileDialog::AcceptMode mode, QString filter, QWidget* parent)
    : QWidget(parent), m_field(new QLineEdit), m_mode(mode), m_filter(std::move(filter)) {
    m_field->setObjectName(name);
    m_field->setMinimumWidth(56 * fontMetrics().averageCharWidth());
    // Without a policy, its label's shortcut passes it by.
    setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(m_field);
    auto* button = new QPushButton(tr("Choose…"));
    button->setAutoDefault(false);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_field);
    layout->addWidget(button);
    connect(m_field, &QLineEdit::textChanged, this, &PathField::changed);
    connect(button, &QPushButton::clicked, this, &PathField::browse);
}

QString PathField::path() const {
    return expandedPath(m_field->text());
}

void PathField::setPath(const QString& path) {
    m_field->setText(path);
    m_field->setModified(true);
}

void PathField::suggest(const QString& path) {
    if (!m_field->isModified())
        m_field->setText(path);
}

void PathField::showEvent(QShowEvent* /*event*/) {
    nameFocusProxy(*this);
}

void PathField::browse() {
    auto* dialog = new QFileDialog(this, window()->windowTitle(), path(), m_filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(m_isForFolder ? QFileDialog::AcceptOpen : m_mode);
    if (m_isForFolder)
        dialog->setFileMode(QFileDialog::Directory);
    // Whoever uses the path says what would be replaced.
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    connect(dialog, &QFileDialog::fileSelected, this, &PathField::setPath);
    dialog->open();
}

} // namespace ringside
