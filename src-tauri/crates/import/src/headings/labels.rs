//! Words that label a total, a date or a section. Such a cell may appear where a name or a question is expected.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::lookup::key;

const LONGEST_BYTES: usize = 60;

const LABELS: &str = "total|totals|subtotal|grand total|sum|count|average|date|time|pot|prize pool|prizes|buy-in|entries|\
    event|venue|author|updated|table|group|round|page|waiting list|waitlist|reserves|maybe|example|合計|小計|計|総計|\
    平均|人数|日付|日時|開催日|会場|大会名|作成者|作成日|賞金|参加費|テーブル|グループ|キャンセル待ち|補欠|以上|例|記入例|\
    summe|gesamt|insgesamt|anzahl|datum|tisch|gruppe|warteliste|somme|groupe|liste d'attente|suma|fecha|mesa|grupo|\
    lista de espera|totale|data|tavolo|totaal|tafel|wachtlijst|summa|totalt|antal|bord|reserver|i alt|yhteensä|razem|\
    celkem|összesen|итого|всего|дата|toplam|합계|총계|날짜|合计|总计|總計|日期";

static KEYS: LazyLock<HashSet<String>> = LazyLock::new(|| LABELS.split('|').map(key).collect());

/// The label that a cell begins with, ignoring any figures after it: `total` for "Total", "Total: 12" and "TOTAL 12
/// players".
pub(crate) fn label_of(cell: &str) -> Option<&'static str> {
    let words = cell.split(|c: char| c.is_numeric() || matches!(c, ':' | '：' | ')' | '）')).next()?;
    (words.len() <= LONGEST_BYTES).then(|| KEYS.get(&key(words)))?.map(String::as_str)
}
