//! The headings of the columns that hold names.

use crate::homework::table::{has_only, has_word};
use crate::text::Row;

const GIVEN: &str = "first firstname given givenname forename vorname prénom prenom nombre nombres \
    voornaam prenume prenumele keresztnév utónév imię imie fornavn förnamn etunimi eesnimi vardas vārds имя име ім όνομα 名";
const FAMILY: &str = "last lastname surname family familyname nachname familienname apellido apellidos \
    cognome cognoms achternaam sobrenome apelido vezetéknév családnév nazwisko příjmení priezvisko \
    prezime priimek efternavn etternavn efternamn sukunimi perekonnanimi pavardė uzvārds soyad soyadı фамилия прізвище \
    επώνυμο 姓";
const WHOLE: &str = "name names fullname studentname student students pupil pupils learner nom nome naam \
    élève nume numele elev elevul név tanuló jméno meno navn namn nimi schüler alumno aluno alunno \
    leerling uczeń žák фио піб ученик 姓名 氏名 名前";
/// Words that may stand beside those. Some mean "name" too, but are also people's names.
const FILLERS: &str = "full preferred legal s de del do famille familie completo complet and und et y e \
    i și şi si и я primer segundo paterno materno ime ad adı";
/// Beside a heading for the family name, these head the given one.
const NAMES_TOO: &str = "ime ad adı";

/// The part of a name that a heading stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Given,
    Family,
    Whole,
}

/// Every word must be known, or "Student ID" and "Parent name" would pass.
fn part_headed(heading: &str) -> Option<Part> {
    let numbers = if has_word(heading, "apellido") { "1 2" } else { "" };
    if !has_only(heading, &[GIVEN, FAMILY, WHOLE, FILLERS, numbers]) {
        return None;
    }
    match [GIVEN, FAMILY, WHOLE].map(|list| has_word(heading, list)) {
        [false, false, false] => None,
        [true, false, _] => Some(Part::Given),
        [false, true, _] => Some(Part::Family),
        _ => Some(Part::Whole),
    }
}

/// The columns that a row heads as names, given name first. Empty if it is no header.
pub fn name_columns(row: &Row) -> Vec<usize> {
    let parts: Vec<_> = row.cells.iter().map(|cell| part_headed(cell)).collect();
    let [given, family, whole] = [Part::Given, Part::Family, Part::Whole]
        .map(|part| parts.iter().position(|&it| it == Some(part)));
    let is_name_too = |cell: &String| has_word(cell, NAMES_TOO) && has_only(cell, &[NAMES_TOO]);
    let whole = whole.or(family.and(row.cells.iter().position(is_name_too)));
    // Spanish lists have a column for each of two surnames.
    let is_surname = |at: &usize| {
        parts.get(*at) == Some(&Some(Part::Family)) && has_word(row.cell(*at), "apellido")
    };
    let second = family.filter(is_surname).map(|at| at + 1).filter(is_surname);
    match [given, family, whole] {
        // Beside "Vorname" a bare "Name" is the family's, and beside "Sobrenome" a "Nome" is given.
        [Some(given), Some(family), _]
        | [Some(given), None, Some(family)]
        | [None, Some(family), Some(given)] => [given, family].into_iter().chain(second).collect(),
        [given, family, whole] => given.or(family).or(whole).into_iter().collect(),
    }
}
