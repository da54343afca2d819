//! The headings of the columns that hold names and ids.

use super::MOST_COLUMNS;
use crate::text::Row;
use crate::text::label::Label;

const GIVEN: &str = "first firstname fname given givenname forename vorname prénom prenom nombre nombres \
    voornaam prenume prenumele keresztnév utónév imię imie fornavn förnamn etunimi eesnimi vardas vārds имя име ім όνομα 名 이름 tên";
const FAMILY: &str = "last lastname lname surname family familyname nachname familienname apellido apellidos \
    cognome cognoms achternaam sobrenome apelido vezetéknév családnév nazwisko příjmení priezvisko \
    prezime priimek efternavn etternavn efternamn sukunimi perekonnanimi pavardė uzvārds soyad soyadı фамилия прізвище \
    επώνυμο 姓 성 họ";
const WHOLE: &str = "name names fullname studentname student students pupil pupils learner nom nome naam \
    élève nume numele elev elevul név tanuló jméno meno navn namn nimi schüler alumno aluno alunno \
    alumnos alunos estudiante estudiantes étudiant élèves studente schülerin nama \
    leerling uczeń žák фио ф піб ученик 姓名 氏名 名前";
/// Words that may stand beside those. Some mean "name" too, but are also people's names.
const FILLERS: &str = "full preferred legal s de del do famille familie completo complet and und et y e \
    i și şi si и о я primer segundo paterno materno ime ad adı";
/// Beside a heading for the family name, these head the given one.
const NAMES_TOO: &str = "ime ad adı";

/// What heads the ids by which a gradebook knows its students, and the words that may stand beside those.
const IDS: &str = "id studentid userid idnumber matrikelnummer matrikelnr matricule matricola matrícula \
    studentnummer neptun";
const ID_FILLERS: &str = "s user sis login unique school de del d";
/// These head ids only beside a word for a student. Alone they count the rows.
const NUMBERS: &str = "number no nr num numéro número";

/// The part of a name that a heading stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Given,
    Family,
    Whole,
}

/// Every word must be known, or "Student ID" and "Parent name" would pass.
fn part_headed(heading: &Label) -> Option<Part> {
    let numbers = if heading.has("apellido") { "1 2" } else { "" };
    if !heading.is(&[GIVEN, FAMILY, WHOLE, FILLERS, numbers]) {
        return None;
    }
    match [GIVEN, FAMILY, WHOLE].map(|list| heading.has(list)) {
        [false, false, false] => None,
        [true, false, _] => Some(Part::Given),
        [false, true, _] => Some(Part::Family),
        _ => Some(Part::Whole),
    }
}

/// The columns that a row heads as names, given name first. Empty if it is no header.
pub fn name_columns(row: &Row) -> Vec<usize> {
    let headings: Vec<Label> =
        row.cells.iter().take(MOST_COLUMNS).map(|it| Label::of(it)).collect();
    let parts: Vec<_> = headings.iter().map(part_headed).collect();
    let [given, family, whole] = [Part::Given, Part::Family, Part::Whole]
        .map(|part| parts.iter().position(|&it| it == Some(part)));
    let whole = whole.or(family.and(headings.iter().position(|it| it.is(&[NAMES_TOO]))));
    // Spanish lists have a column for each of two surnames.
    let is_surname =
        |at: &usize| parts.get(*at) == Some(&Some(Part::Family)) && headings[*at].has("apellido");
    let second = family.filter(is_surname).map(|at| at + 1).filter(is_surname);
    match [given, family, whole] {
        // Beside "Vorname" a bare "Name" is the family's, and beside "Sobrenome" a "Nome" is given.
        [Some(given), Some(family), _]
        | [Some(given), None, Some(family)]
        | [None, Some(family), Some(given)] => [given, family].into_iter().chain(second).collect(),
        [given, family, whole] => given.or(family).or(whole).into_iter().collect(),
    }
}

/// The first column that a row heads as the students' ids. Every word must be known, or "Class ID" would pass.
pub fn id_column(row: &Row) -> Option<usize> {
    row.cells.iter().take(MOST_COLUMNS).map(|it| Label::of(it)).position(|heading| {
        let is_id = heading.has(IDS) || heading.has(NUMBERS) && heading.has(WHOLE);
        is_id && heading.is(&[IDS, ID_FILLERS, NUMBERS, WHOLE])
    })
}
