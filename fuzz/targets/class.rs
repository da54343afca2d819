//! A teacher's files: the class list, the homework file, the links handed in and the table of times.
#![no_main]

use libfuzzer_sys::fuzz_target;
use tantalizer_notation::homework::{MAX_STUDENTS, Set, class_list};
use tantalizer_notation::text::decode;
use tantalizer_notation::{happy, link, one_line};

fuzz_target!(|file: &[u8]| {
    let decoded = decode(file);
    let Ok(text) = str::from_utf8(file).or(decoded.as_deref()) else { return };

    if let Ok(list) = class_list::read(text, None) {
        assert!(list.students.len() <= MAX_STUDENTS);
        for field in list.students.iter().flat_map(|it| [&it.name, &it.email]) {
            assert_eq!(*field, one_line(field));
        }
        let again = class_list::read(text, Some(&list.layout));
        assert_eq!(again.map(|it| it.students), Ok(list.students), "with the layout it chose");
    }
    if let Ok(set) = Set::read(text) {
        assert_eq!(Set::read(&set.write()), Ok(set));
    }
    assert!(link::find(text).iter().all(|found| found.line > 0));
    if let Ok(times) = happy::times::read(text) {
        assert!((2..=happy::times::MAX_CUBES).contains(&times.cubes.len()));
        for cube in &times.cubes {
            assert_eq!(cube.seconds.len(), times.cubes[0].seconds.len());
            assert!(cube.seconds.iter().any(Option::is_some), "{cube:?}");
            assert!(cube.seconds.iter().flatten().all(|it| it.is_finite() && *it >= 0.0));
        }
    }
});
