//! Every heading that is known. They are compared without case, width, accents, spaces or punctuation.
//!
//! Each list begins with English and Japanese. Then come the other European languages, Korean and Chinese. A word that
//! is also a common name, such as Nick or the Turkish Ad, is left out, since a player would be taken for a header.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Heading {
    /// The whole name, or the half that the column beside it lacks: `Name` is the surname next to `Vorname`.
    Name,
    FullName,
    /// Read as the name, unless a column has a plainer heading for that.
    Participant,
    GivenName,
    MiddleName,
    FamilyName,
    SecondFamilyName,
    Reading,
    HalfOfReading,
    Affiliation,
    /// Read as the affiliation, unless a column has a plainer heading for that.
    Organisation,
    Note,
    /// Read as the note, unless a column has a plainer heading for that.
    Comment,
    Tags,
    /// It tells namesakes apart, and is not stored.
    MemberNumber,
    /// Not read, but it shows that its row is a header.
    Unread,
    Number,
    Question,
    Answer,
    /// Read as the answer, unless a column has a plainer heading for that.
    Solution,
}

/// The words for each heading, separated by `|`.
pub(super) const VOCABULARY: [(Heading, &str); 20] = [
    (
        Heading::Name,
        "name|names|名前|お名前|なまえ|namen|nom|noms|nombre|nombres|nome|nomi|naam|namn|navn|nimi|nazwa|jméno|meno|név|\
         nume|имя|ім'я|όνομα|adı|isim|이름|名字",
    ),
    (
        Heading::FullName,
        "full name|player|players|player name|first and last name|name and surname|氏名|プレイヤー|プレイヤー名|\
         プレーヤー|選手名|フルネーム|spieler|spielerin|spieler/in|spieler/innen|spielername|vor- und nachname|\
         vollständiger name|vorname name|name, vorname|joueur|joueurs|joueuse|nom complet|nom et prénom|prénom et nom|\
         nom prénom|prénom nom|nom du joueur|jugador|jugadores|jugador/a|nombre completo|nombre y apellidos|\
         nombre y apellido|apellidos y nombre|giocatore|giocatori|nome e cognome|cognome e nome|nominativo|nome completo|\
         jogador|jogadores|speler|spelers|volledige naam|spelare|för- och efternamn|fullständigt namn|spiller|spillere|\
         fulde navn|fullt navn|pelaaja|koko nimi|gracz|zawodnik|imię i nazwisko|nazwisko i imię|hráč|jméno a příjmení|\
         játékos|teljes név|jucător|nume și prenume|игрок|фио|имя и фамилия|фамилия и имя|гравець|піб|παίκτης|\
         ονοματεπώνυμο|oyuncu|ad soyad|adı soyadı|성명|성함|선수|선수명|플레이어|姓名|玩家|选手|選手|选手姓名|選手姓名",
    ),
    (
        Heading::Participant,
        "participant|participants|participant name|entrant|entrants|attendee|attendees|attendee name|member|members|\
         member name|contestant|contestants|参加者|参加者名|参加者氏名|会員名|メンバー|teilnehmer|teilnehmerin|\
         teilnehmende|mitglied|mitglieder|membre|membres|participante|participantes|socio|partecipante|partecipanti|\
         deelnemer|deelnemers|deltagare|medlem|deltager|deltaker|osallistuja|uczestnik|účastník|résztvevő|участник|\
         учасник|katılımcı|참가자|참가자명|参赛者|參賽者|參加者",
    ),
    (
        Heading::GivenName,
        "first name|first|given name|given names|forename|name (first)|名|下の名前|vorname|prénom|nombre de pila|\
         primeiro nome|nome próprio|voornaam|roepnaam|förnamn|fornavn|etunimi|imię|křestní jméno|keresztnév|prenume",
    ),
    (Heading::MiddleName, "tussenvoegsel|tussenvoegsels|voorvoegsel|отчество|по батькові"),
    (
        Heading::FamilyName,
        "last name|last|family name|surname|name (last)|姓|苗字|nachname|familienname|zuname|nom de famille|apellido|\
         apellidos|primer apellido|apellido 1|apellido paterno|cognome|sobrenome|achternaam|familienaam|efternamn|\
         efternavn|etternavn|sukunimi|nazwisko|příjmení|priezvisko|vezetéknév|nume de familie|фамилия|прізвище|επώνυμο|\
         soyad|soyadı|성|姓氏",
    ),
    (Heading::SecondFamilyName, "segundo apellido|apellido 2|apellido materno"),
    (
        Heading::Reading,
        "reading|furigana|name (kana)|ふりがな|フリガナ|よみがな|ヨミガナ|読み|読み仮名|読みがな|読み方|よみ|ヨミ|\
         氏名（ふりがな）|氏名（フリガナ）|氏名（かな）|氏名（カナ）|カナ氏名|名前（ふりがな）|名前（フリガナ）|\
         名前（かな）|名前（カナ）|拼音",
    ),
    (
        Heading::HalfOfReading,
        "姓（ふりがな）|名（ふりがな）|姓（フリガナ）|名（フリガナ）|姓（かな）|名（かな）|姓（カナ）|名（カナ）|\
         姓（よみ）|名（よみ）",
    ),
    (
        Heading::Affiliation,
        "affiliation|club|team|school|所属|verein|mannschaft|schule|klub|équipe|école|equipo|escuela|colegio|squadra|\
         scuola|circolo|clube|equipa|equipe|escola|vereniging|ploeg|klubb|förening|lag|skola|forening|hold|skole|seura|\
         joukkue|koulu|drużyna|zespół|szkoła|tým|oddíl|csapat|egyesület|iskola|echipă|клуб|команда|школа|ομάδα|σύλλογος|\
         kulüp|takım|okul|소속|所屬",
    ),
    (
        Heading::Organisation,
        "team name|name of team|club name|name of club|school name|name of school|organisation|organization|university|\
         college|company|society|所属名|所属団体|所属先|団体|団体名|チーム|チーム名|クラブ|学校|学校名|大学|大学名|\
         サークル|会社名|vereinsname|teamname|firma|association|société|empresa|società|팀|팀명|학교|동아리|클럽|单位|\
         單位|队伍|隊伍|团队|團隊|俱乐部|俱樂部|學校|社团|社團",
    ),
    (Heading::Note, "note|notes|備考|メモ"),
    (
        Heading::Comment,
        "comment|comments|remark|remarks|memo|コメント|備考欄|notiz|notizen|bemerkung|bemerkungen|anmerkung|anmerkungen|\
         kommentar|remarque|remarques|commentaire|commentaires|nota|notas|observaciones|comentario|comentarios|commento|\
         observações|opmerking|opmerkingen|notitie|anteckning|anteckningar|kommentarer|bemærkning|merknad|huomautus|\
         lisätiedot|uwagi|notatka|poznámka|megjegyzés|observații|примечание|комментарий|примітка|σημειώσεις|açıklama|\
         notlar|비고|메모|备注|備註",
    ),
    (
        Heading::Tags,
        "tags|タグ|schlagwörter|stichwörter|étiquettes|etiquetas|etichette|taggar|etiketter|tagi|теги|метки|태그|标签|標籤",
    ),
    (
        Heading::MemberNumber,
        "member number|member no|member id|membership number|membership no|player id|会員番号|会員id|学籍番号|\
         mitgliedsnummer|mitgliedsnr|numéro de membre|numéro d'adhérent|número de socio|numero tessera|lidnummer|\
         medlemsnummer|jäsennumero|회원번호|会员编号|會員編號",
    ),
    (
        Heading::Unread,
        "timestamp|email|email address|phone|phone number|telephone|mobile|address|town|city|country|age|date of birth|\
         gender|nickname|username|middle name|status|rank|place|rating|games|wins|points|score|タイムスタンプ|メール|\
         メールアドレス|電話番号|住所|年齢|生年月日|性別|学年|ニックネーム|順位|得点|zeitstempel|e-mail-adresse|telefon|\
         adresse|wohnort|spitzname|geburtsdatum|punkte|horodateur|adresse e-mail|courriel|téléphone|ville|pseudo|\
         marca temporal|correo|correo electrónico|teléfono|ciudad|apodo|puntos|telefoon|tidstämpel|e-post|e-postadress|\
         poäng|телефон|타임스탬프|이메일|전화번호|연락처|邮箱|电话|電話",
    ),
    (
        Heading::Number,
        "no|number|num|#|q#|q no|id|番号|問題番号|問題no|通し番号|nr|nummer|n°|numéro|nro|lp|номер|번호|序号|序號|编号|\
         編號|题号|題號",
    ),
    (
        Heading::Question,
        "question|questions|question text|q|問題|問題文|問|問い|設問|frage|fragen|pregunta|preguntas|domanda|domande|\
         pergunta|questão|vraag|vragen|fråga|frågor|spørgsmål|spørsmål|kysymys|pytanie|otázka|kérdés|întrebare|вопрос|\
         питання|запитання|ερώτηση|soru|문제|질문|问题|题目|題目",
    ),
    (
        Heading::Answer,
        "answer|answers|correct answer|a|答え|答|解答|回答|正解|正答|antwort|antworten|richtige antwort|réponse|réponses|\
         bonne réponse|respuesta|respuestas|respuesta correcta|risposta|risposte|resposta|antwoord|antwoorden|svar|\
         rätt svar|vastaus|odpowiedź|odpověď|válasz|răspuns|ответ|відповідь|απάντηση|cevap|정답|답|答案|正确答案|正確答案",
    ),
    (Heading::Solution, "correct|solution|right answer|lösung|richtig|solución|correcta|soluzione|facit"),
];

impl Heading {
    pub(crate) fn is_of_a_name(self) -> bool {
        matches!(self, Self::Name | Self::FullName | Self::Participant | Self::GivenName | Self::FamilyName)
    }

    pub(crate) fn is_of_players(self) -> bool {
        !matches!(self, Self::Question | Self::Answer | Self::Solution)
    }
}
