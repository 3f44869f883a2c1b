#include "window/Manual.h"

#include <QDesktopServices>
#include <QFile>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace ringside {
namespace {

QString manualPage(const QString& name) {
    QFile file(":/docs/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QString();
}

/// As GitHub makes one.
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

/// Qt's own Markdown is cramped.
void loosen(QTextDocument& document) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(4);
            format.setCellSpacing(0);
            format.setBorderCollapse(true);
            format.setBorderBrush(Qt::gray);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        format.setNonBreakableLines(false);
        if (format.headingLevel() > 1)
            format.setTopMargin(20);
        QTextCursor(block).setBlockFormat(format);
    }
}

} // namespace

Manual::Manual(QWidget* parent)
    : QDialog(parent), m_pages(new QListWidget), m_find(new QLineEdit), m_text(new QTextBrowser) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Manual (in English)"));
    m_pages->setAccessibleName(tr("Pages"));
    m_pages->setSpacing(3);
    for (const QString name : {"window", "class", "hand-ins", "contest", "corrections", "bots", "practice",
                               "rules", "formats", "analysis", "games", "referees", "cluster", "commands",
                               "sandbox", "installing", "file-format", "performance", "developing"})
        (new QListWidgetItem(manualPage(name + ".md").section(u'\n', 0, 0).mid(2), m_pages))
            ->setData(Qt::UserRole, name + ".md");
    m_pages->setFixedWidth(m_pages->sizeHintForColumn(0) + 30);
    m_text->setAccessibleName(windowTitle());
    m_text->setOpenLinks(false);
    m_text->document()->setDocumentMargin(16);
    m_find->setPlaceholderText(tr("Search (press Enter)"));
    m_find->setAccessibleName(m_find->placeholderText());
    auto* back = new QPushButton(tr("&Back"));
    back->setAutoDefault(false);
    auto* layout = new QGridLayout(this);
    layout->addWidget(back, 0, 0);
    layout->addWidget(m_find, 0, 1);
    layout->addWidget(m_pages, 1, 0);
    layout->addWidget(m_text, 1, 1);
    layout->setColumnStretch(1, 1);
    connect(back, &QPushButton::clicked, this, &Manual::goBack);
    connect(new QShortcut(QKeySequence::Back, this), &QShortcut::activated, this, &Manual::goBack);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, m_find,
            qOverload<>(&QWidget::setFocus));
    connect(m_find, &QLineEdit::returnPressed, this, &Manual::findNext);
    resize(1080, 640);
    connect(m_pages, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        m_text->setMarkdown(manualPage(item->data(Qt::UserRole).toString()));
        loosen(*m_text->document());
    });
    connect(m_text, &QTextBrowser::anchorClicked, this, &Manual::follow);
    m_pages->setCurrentRow(0);
}

void Manual::follow(const QUrl& link) {
    if (!link.isRelative()) {
        QDesktopServices::openUrl(link);
        return;
    }
    m_trail.emplace_back(m_pages->currentRow(), m_text->verticalScrollBar()->value());
    for (int row = 0; row < m_pages->count(); ++row) {
        if (m_pages->item(row)->data(Qt::UserRole) == link.path())
            m_pages->setCurrentRow(row);
    }
    for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == link.fragment()) {
            // From below, so that it comes to the top.
            m_text->moveCursor(QTextCursor::End);
            m_text->setTextCursor(QTextCursor(block));
        }
    }
}

void Manual::goBack() {
    if (m_trail.empty())
        return;
    m_pages->setCurrentRow(m_trail.back().first);
    m_text->moveCursor(QTextCursor::End);
    m_text->verticalScrollBar()->setValue(m_trail.back().second);
    m_trail.pop_back();
}

void Manual::findNext() {
    for (int tries = 0; tries < m_pages->count() && !m_text->find(m_find->text()); ++tries)
        m_pages->setCurrentRow((m_pages->currentRow() + 1) % m_pages->count());
}

} // namespace ringside
