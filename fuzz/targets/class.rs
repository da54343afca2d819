//! A teacher's files: the class list, the homework file, the links handed in and the table of times.
#![no_main]

use libfuzzer_sys::fuzz_target;
use tantalizer_notation::happy::times::{self, Reading};
use tantalizer_notation::homework::{MAX_STUDENTS, Set, class_list, hand_in};
use tantalizer_notation::text::decode;
use tantalizer_notation::{link, one_line};

fuzz_target!(|file: &[u8]| {
    assert_ne!(hand_in::read_file(file), Ok(Vec::new()));
    let decoded = decode(file);
    let Ok(text) = str::from_utf8(file).or(decoded.as_deref()) else { return };

    for list in class_list::read(text, None).unwrap_or_default() {
        assert!(list.students.len() <= MAX_STUDENTS);
        for field in list.students.iter().flat_map(|it| [&it.name, &it.email, &it.id]) {
            assert_eq!(*field, one_line(field));
        }
        let again = class_list::read(text, Some(&list.layout));
        assert_eq!(again, Ok(vec![list]), "with the layout it chose");
    }
    if let Ok(set) = Set::read(text) {
        assert_eq!(Set::read(&set.write()), Ok(set));
    }
    let found = hand_in::read(text).unwrap_or_default().links;
    assert_eq!(link::open_all(&found).count(), found.len());

    let titles = ["Watt".to_owned()];
    let readings = match times::read(text, &titles) {
        Ok(Reading::Sure(times)) => vec![times],
        Ok(Reading::Unsure { doubt, previews }) => {
            for preview in &previews {
                let answered = times::read(&format!("{text}\n{}", preview.choice.line()), &titles);
                assert!(
                    !matches!(answered, Ok(Reading::Unsure { doubt: again, .. }) if again == doubt)
                );
            }
            previews.into_iter().filter_map(|it| it.times.ok()).collect()
        }
        Err(_) => Vec::new(),
    };
    for cubes in readings.iter().map(|it| &it.cubes) {
        assert!((2..=times::MAX_CUBES).contains(&cubes.len()));
        for cube in cubes {
            assert_eq!(cube.seconds.len(), cubes[0].seconds.len());
            assert!(cube.seconds.iter().any(Option::is_some), "{cube:?}");
            assert!(cube.seconds.iter().flatten().all(|it| it.is_finite() && *it > 0.0));
        }
    }
});
